"""A working folder of its own for one run at a time."""

import os
from collections.abc import Mapping
from pathlib import Path

from .process import listing
from .workspace import remove

# Nested, so that "../input.txt" is in the lane too.
_NESTING = Path("files", "in", "the", "lane")
TO_PARENT = "../" * (len(_NESTING.parts) + 1)


class Lane:
    """`root` holds the streams, and all else that the program is meant to write."""

    def __init__(self, root: Path, files: Mapping[str, bytes]) -> None:
        self.root, self.folder = root, root / _NESTING
        self._top = root / _NESTING.parts[0]
        self.temporary = self._top / "tmp"
        self._files = {inside: content for name, content in files.items() if (inside := self.inside(name))}
        self._inputs: list[str] = []
        self._fill()

    def inside(self, name: str) -> str | None:
        """The plain relative form of a file's name, unless it leads out of the lane or to a folder."""
        path = Path(os.path.normpath(self.folder / name))
        is_inside = path.is_relative_to(self._top) and not self.folder.is_relative_to(path)
        return os.path.relpath(path, self.folder) if is_inside else None

    def give_input(self, names: list[str], text: bytes) -> None:
        if names != self._inputs:
            self._inputs = names
            self._fill()
        for name in names:
            self._write(name, text)

    def tidy(self) -> bool:
        """Undoes what a run did to the files. Returns whether there was anything to undo."""
        if is_changed := self._listing() != self._clean:
            self._fill()
        return is_changed

    def _fill(self) -> None:
        remove(self._top)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.temporary.mkdir(exist_ok=True)
        for name, content in (self._files | dict.fromkeys(self._inputs, b"")).items():
            self._write(name, content)
        self._clean = self._listing()

    def _write(self, name: str, content: bytes) -> None:
        try:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content)
        except OSError:
            # A guess need not be a name that a file can have.
            if name not in self._inputs:
                raise

    def _listing(self) -> dict[str, tuple[int, int]]:
        found = listing(self._top)
        for name in self._inputs:
            found.pop(os.path.normpath(self.folder / name), None)
        return found
