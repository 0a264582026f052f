"""The frame of every page: one file that needs no other, and can load no other."""

from html import escape
from importlib.resources import files
from string import Template

from .._messages import language

SIGNATURE = '<meta name="generator" content="teen-shark">'


def asset(name: str) -> str:
    return (files(__package__) / "assets" / name).read_text("utf-8")


def document(title: str, body: str, *styles: str) -> str:
    style = "".join(map(asset, ["page.css", *styles]))
    return Template(asset("page.html")).substitute(
        language=language(), signature=SIGNATURE, title=escape(title), style=style, body=body
    )
