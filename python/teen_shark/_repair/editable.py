"""Decides whether edited copies of a program may be run."""

from .._languages.locating import locate_in
from .._languages.places import Place
from .._languages.program import Program
from .._languages.python.script import learners_part
from .._languages.remark import Remark


class NotEditable(Exception):
    """No repair may be tried, for the reason in `remark`."""

    def __init__(self, remark: Remark) -> None:
        super().__init__(remark)
        self.remark = remark


def require_harmless(program: Program) -> None:
    """Raises `NotEditable` unless the program and its helpers use only what their language's list allows."""
    assert program.language.dialect
    sources = {program.path.name: learners_part(program)} if program.parts else program.used_sources
    if use := next(program.language.dialect.ALLOWLIST(sources).unsafe_uses(), None):
        file, line = locate_in(program, use.place)
        raise NotEditable(Remark("not_harmless", {"code": f"`{use.name}`", "place": Place(file.label, line)}))
