import sys

if __name__ == "__main__":
    # `python -m` searches the current folder first, where an exercise may be named `copy.py`.
    if not sys.flags.safe_path:
        sys.path.append(sys.path.pop(0))
    from ._cli import main

    sys.exit(main())
