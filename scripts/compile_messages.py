"""Compiles the message catalogues. Run it after editing `en.po` or `ko.po`, and commit the `.mo` files."""

from pathlib import Path

import polib

FOLDER = Path(__file__).resolve().parents[1] / "python" / "teen_shark" / "_messages"

if __name__ == "__main__":
    for path in FOLDER.glob("*.po"):
        polib.pofile(str(path)).save_as_mofile(str(path.with_suffix(".mo")))
