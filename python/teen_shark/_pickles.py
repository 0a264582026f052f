"""Keeps stored pickles opening. No other module knows how earlier releases were laid out.

A pickle names each class by its module. Today's classes are `public`, so their pickles name only
`teen_shark`, and the table below need never grow. `tests/data/stored` has pickles of both earlier layouts.
"""

import sys

TYPE_CHECKING = False  # importing `typing` would double the package's import time
if TYPE_CHECKING:
    from typing import Any, TypeVar

    _Named = TypeVar("_Named")

# The modules that old pickles name and that are gone, with their packages. Those pickles also name `_check`,
# `_errors`, `_grid`, `_report` and `_trace`, which still have what is looked for there.
_OLD_MODULES = (
    "_check.checker",
    "_check.report",
    "_explain",
    "_explain.diagnosis",
    "_render",
    "_render.grid",
    "_run.documents",
    "_run.one_board",
)


def public(value: "_Named") -> "_Named":
    """Has pickles, and `repr`, name a class or a function as part of `teen_shark` itself."""
    value.__module__ = __package__
    return value


def register_old_modules() -> None:
    """Makes each old module importable, as one that has all the public names."""
    for name in _OLD_MODULES:
        module = sys.modules[f"{__package__}.{name}"] = type(sys)(f"{__package__}.{name}")
        vars(module)["__getattr__"] = _find_old_name


def _find_old_name(name: str) -> object:
    if name == "Document":  # it held a source file's `name`, `label` and `text`
        from types import SimpleNamespace

        return SimpleNamespace
    if name not in (package := sys.modules[__package__]).__all__:
        raise AttributeError(name)
    return getattr(package, name)


def upgrade_report(state: "dict[str, Any]") -> "dict[str, Any]":
    """Returns the fields of a stored `Report` as they are today."""
    if "sources" in state:
        return state
    sources: dict[str, str] = {}
    _upgrade_source(state, sources)
    _upgrade_diagnosis(state["diagnosis"], sources)
    return {"lang": state.pop("_lang", None), "sources": sources, **state}


def _upgrade_diagnosis(diagnosis: "Any", sources: dict[str, str]) -> None:
    if diagnosis is None:
        return
    state = vars(diagnosis)
    _upgrade_source(state, sources)
    if diagnosis.cause:
        _upgrade_source(vars(diagnosis.cause), sources)
        state["causes"] = (diagnosis.cause,)
    state.update(legal_steps=state.pop("_followed", 0), hidden_repair=state.pop("_withheld", None))
    state.update(
        other_observations=diagnosis.observed, other_guesses=diagnosis.guesses, remarks=diagnosis.why
    )
    for repair in diagnosis.partial, diagnosis.hidden_repair:
        # Those lines are of the changed program, whose text is not shown.
        _upgrade_diagnosis(getattr(repair, "next", None), {})


def _upgrade_source(state: "dict[str, Any]", sources: dict[str, str]) -> None:
    """Moves the source text that an object held to `sources`, and leaves its `path` with the object."""
    if document := state.pop("_document", None):
        state["path"] = document.label
        sources[document.label] = document.text
    elif state.get("file") and state.get("line"):  # the first layout has only that one line
        sources[state["file"]] = "\n" * (state["line"] - 1) + (state["source"] or "")
