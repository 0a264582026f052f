"""Mutates the plain solver, and tries 20,000 random boards on the mutants that the fixed suite lets pass.

python -m benches.suite_strength
"""

from teen_shark import random_boards
from teen_shark._judge.suite import fixed_boards
from tests.helpers.mutation import mutants
from tests.helpers.plain_mutants import SOLVER, is_caught


def main() -> None:
    boards = random_boards(15_000, seed=1) + random_boards(5_000, seed=2, live=False)
    every = list(mutants(SOLVER))
    passed = [mutant for mutant in every if not is_caught(mutant.source, fixed_boards().values())]
    print(f"The suite catches {len(every) - len(passed)} of {len(every)} mutants. Of the others:")
    for mutant in passed:
        verdict = "caught by random boards" if is_caught(mutant.source, boards) else "harmless"
        print(f"line {mutant.line}, {mutant.change}: {verdict}")


if __name__ == "__main__":
    main()
