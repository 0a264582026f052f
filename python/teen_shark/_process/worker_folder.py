"""The folder in which one worker runs a program, one run at a time."""

import os
from collections.abc import Mapping
from pathlib import Path

from .folders import list_files, remove_folder

# Nested, so that "../input.txt" is inside too.
_NESTING = Path("files", "in", "the", "folder")
TO_PARENT = "../" * (len(_NESTING.parts) + 1)


class WorkerFolder:
    """The program runs in `folder`. `root` holds that, its streams, and all else that it may write."""

    def __init__(self, root: Path, files: Mapping[str, bytes]) -> None:
        self.root, self.folder = root, root / _NESTING
        self._top = root / _NESTING.parts[0]
        self.temporary = self._top / "tmp"
        self._files = {inside: content for name, content in files.items() if (inside := self.inside(name))}
        self._inputs: list[str] = []
        self._fill()

    def inside(self, name: str) -> str | None:
        """Returns a file's name as a plain relative path, or `None` if it leads outside or to a folder."""
        path = Path(os.path.normpath(self.folder / name))
        is_inside = path.is_relative_to(self._top) and not self.folder.is_relative_to(path)
        return os.path.relpath(path, self.folder) if is_inside else None

    def give_input(self, names: list[str], text: bytes) -> None:
        """Writes `text` to each of the files that the program reads its input from."""
        if names != self._inputs:
            self._inputs = names
            self._fill()
        for name in names:
            self._write(name, text)

    def tidy(self) -> bool:
        """Undoes what a run did to the files, and returns whether there was anything to undo."""
        if is_changed := self._list_files() != self._original_files:
            self._fill()
        return is_changed

    def _fill(self) -> None:
        remove_folder(self._top)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.temporary.mkdir(exist_ok=True)
        for name, content in (self._files | dict.fromkeys(self._inputs, b"")).items():
            self._write(name, content)
        self._original_files = self._list_files()

    def _write(self, name: str, content: bytes) -> None:
        try:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content)
        except OSError:
            # A guess need not be a name that a file can have.
            if name not in self._inputs:
                raise

    def _list_files(self) -> dict[str, tuple[int, int]]:
        found = list_files(self._top)
        for name in self._inputs:
            found.pop(os.path.normpath(self.folder / name), None)
        return found
