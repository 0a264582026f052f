"""Fills the HTML templates. Every value is escaped, and loses its absolute paths."""

import re
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from ..._languages.places import Place
from ..._messages import language, say
from ..._text import as_line
from . import SIGNATURE
from .paths import without_folders

_ASSETS = Path(__file__).with_name("assets")


def render(template: str, **values: object) -> str:
    """Returns a template filled with these values, in the current language."""
    return _environment().get_template(template).render(values)


def _asset(name: str) -> Markup:
    """Returns one of our own scripts or style sheets, unescaped."""
    return Markup((_ASSETS / name).read_text("utf-8"))


def _cleaned(value: object) -> object:
    """Returns text as one printable line without absolute paths, and any markup or number as it is."""
    if isinstance(value, str | Place) and not isinstance(value, Markup):
        return as_line(without_folders(str(value)))
    return value


def _with_code(sentence: str) -> Markup:
    """Returns a sentence in which what stands between backticks is set as code."""
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(_cleaned(sentence)))))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(_ASSETS),
        autoescape=True,
        finalize=_cleaned,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(say=say, language=language, asset=_asset, signature=Markup(SIGNATURE))
    environment.filters.update(cleaned=_cleaned, with_code=_with_code)
    environment.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    return environment
