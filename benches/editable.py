"""Counts the programs that would be edited on a system that cannot confine the edited copies.

python -m benches.editable FILE...
"""

import sys
from pathlib import Path

from teen_shark._languages.loading import load_program
from teen_shark._repair.editable import NotEditable, require_harmless


def main() -> None:
    files, refused = sys.argv[1:], 0
    for file in files:
        try:
            require_harmless(load_program(Path(file)))
        except NotEditable as reason:
            print(reason)
            refused += 1
    print(f"{len(files) - refused} of {len(files)} programs may be edited.")


if __name__ == "__main__":
    main()
