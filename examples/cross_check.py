"""Cross-checks a function against the solver by hand. `teen_shark.check(function)` does this and more."""

import teen_shark
from plain_solver import solve as my_solve

boards = teen_shark.random_boards(500, seed=1) + teen_shark.random_boards(100, seed=2, live=False)
for board, expected in zip(boards, teen_shark.solve_many(boards), strict=True):
    if (answer := my_solve(list(board.pairs))) != expected:
        raise SystemExit(f"{board}\nexpected {expected}, got {answer}")
print(f"All {len(boards)} boards agree.")
