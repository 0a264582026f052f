"""Counts the mistakes that the suite catches, and those that a check's random boards do.

python -m benches.suite_strength               # rare mistakes, written into nine solutions
python -m benches.suite_strength --mutants     # every small mechanical change to the same nine
"""

import argparse
from itertools import islice

from teen_shark import random_boards
from teen_shark._judge.suite import fixed_boards, spread_boards
from teen_shark._languages.program import DEFAULT_BOARDS
from tests.helpers.mistakes import RIGHT_SOURCES, is_caught, rare_mistakes
from tests.helpers.mutation import mutants

SUITE = list(fixed_boards().values())
RANDOM_BOARDS = DEFAULT_BOARDS - len(SUITE)
SEEDS = range(1, 4)


def measure_rare_mistakes() -> None:
    """Prints how many mistakes each set of boards catches alone, and those that pass the suite."""
    mistakes = dict(rare_mistakes())
    board_sets = {
        "The samples and the suite": [SUITE],
        "A check's random boards": [list(islice(spread_boards(seed), RANDOM_BOARDS)) for seed in SEEDS],
        "As many from `random_boards`": [random_boards(RANDOM_BOARDS, seed=seed) for seed in SEEDS],
    }
    print(f"| Boards | Caught, of {len(mistakes)} |\n|---|--:|")
    for title, by_seed in board_sets.items():
        counts = [sum(is_caught(source, boards) for source in mistakes.values()) for boards in by_seed]
        print(f"| {title} | {', '.join(map(str, counts))} |", flush=True)
    for name, source in mistakes.items():
        if not is_caught(source, SUITE):
            print(f"Passes the suite: {name}")


def measure_mutants() -> None:
    """Prints how many mutants the suite catches, and each other one that a check's random boards do."""
    others, total, caught = list(islice(spread_boards(1), RANDOM_BOARDS)), 0, 0
    for name, source in RIGHT_SOURCES.items():
        for mutant in mutants(source):
            total += 1
            if is_caught(mutant.source, SUITE):
                caught += 1
            elif is_caught(mutant.source, others):
                print(f"Caught only by random boards: {name}:{mutant.line}, {mutant.change}", flush=True)
    print(f"The suite catches {caught} of {total} mutants.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mutants", action="store_true")
    if parser.parse_args().mutants:
        measure_mutants()
    else:
        measure_rare_mistakes()


if __name__ == "__main__":
    main()
