"""Whether edited copies of a program may be run."""

from .._diagnose.places import locate_in
from .._messages import say
from .._run.program import Program
from .._run.script import learners_part


class NotEditable(Exception):
    """Holds the sentence that says why no repair is tried."""


def require_harmless(program: Program) -> None:
    """Raises `NotEditable` unless the program and its helpers use only what their language's list allows."""
    sources = {program.path.name: learners_part(program)} if program.parts else program.used_sources
    if use := next(program.language.allowlist(sources).unsafe_uses(), None):
        place = locate_in(program, use.file, use.line)
        raise NotEditable(say("cause.not_harmless", code=f"`{use.name}`", place=str(place)))
