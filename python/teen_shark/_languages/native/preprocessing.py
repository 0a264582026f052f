"""Does for the grammar what the preprocessor does for the compiler. Every offset stays as it was."""

import re
import sys
from dataclasses import dataclass

from ..program import C_COMMENT_OR_STRING
from ..syntax.tree import blanked
from .compilers import JUDGE_DEFINES

_LOOP_MACRO = re.compile(rb"#\s*define\s+(\w+)\([^)]*\)\s*(?:for|while|if)\b")
_SPACE_AFTER_DIRECTIVE = re.compile(rb"(?m)^([ \t]*#(?:.*[^ \t\n\\])?)([ \t]+)\n")
_DIRECTIVE = re.compile(rb"[ \t]*#[ \t]*(\w+)(.*)")
_SIMPLE_CONDITION = re.compile(r"(!?)\s*(defined\b)?\s*\(?\s*(\w+)\s*\)?")
# How the names begin that a compiler may define by itself.
_RESERVED = ("_", "WIN") if sys.platform == "win32" else ("__",)


def for_parsing(source: bytes) -> bytes:
    """Returns the source in a form that the grammar can read."""
    return _with_plain_loops(with_trimmed_directives(_with_chosen_branches(source)))


def with_trimmed_directives(source: bytes) -> bytes:
    """Moves the spaces that end a directive to the next line, which `#define X ` would otherwise swallow."""
    return _SPACE_AFTER_DIRECTIVE.sub(rb"\1\n\2", source)


def _with_plain_loops(source: bytes) -> bytes:
    """Writes a macro such as `rep(i, 4)` as the head of a loop, which the grammar cannot know it to be."""
    for name in _LOOP_MACRO.findall(source):
        use = re.compile(rb"(#\s*define\s+)?\b%b\s*\((?:[^()\n]|\([^()\n]*\))*\)" % name)
        source = use.sub(lambda call: call[0] if call[1] else _as_loop(len(call[0])), source)
    return source


def _as_loop(width: int) -> bytes:
    return next((head for head in (b"for(;;)", b"if(1)") if len(head) <= width), b"").ljust(width)


@dataclass
class _Conditional:
    """An `#if` whose `#endif` is still to come."""

    is_decided: bool  # If it is not, the whole of it is left for the grammar to read.
    is_active: bool  # whether the present branch is compiled
    is_over: bool  # whether no later branch can be


class _Macros:
    """The macros that are defined so far."""

    def __init__(self) -> None:
        self._values = dict.fromkeys(JUDGE_DEFINES, "1")
        self._are_all_known = True

    def read(self, directive: str, argument: str, *, is_certain: bool) -> None:
        """Takes note of a directive. It `is_certain` unless it is inside an `#if` that was not decided."""
        value = re.sub(r"^\w+", "", argument)
        name = argument.removesuffix(value)
        if directive == "include" and argument.startswith('"'):
            self._are_all_known = False
        elif directive in ("define", "undef") and not is_certain:
            self._values.pop(name, None)
            self._are_all_known = False
        elif directive == "define":
            self._values[name] = value.strip()
        elif directive == "undef":
            self._values.pop(name, None)

    def evaluate(self, directive: str, argument: str) -> bool | None:
        """Returns whether a condition holds, or `None` if that takes more than one known name or number."""
        condition = {"ifdef": "defined ", "ifndef": "!defined "}.get(directive, "") + argument
        if not (match := _SIMPLE_CONDITION.fullmatch(condition)):
            return None
        negation, defined, name = match.groups()
        value = name if name.isdigit() else self._values.get(name)
        if value is None:
            return bool(negation) if self._are_all_known and not name.startswith(_RESERVED) else None
        if not (defined or value.isdigit()):
            return None
        return bool(defined or int(value)) != bool(negation)


def _with_chosen_branches(source: bytes) -> bytes:
    """Blanks out the branches of `#if` that are not compiled, and the directives around them."""
    uncommented = re.sub(C_COMMENT_OR_STRING.encode(), _blanked_if_comment, source)
    macros, conditionals, lines = _Macros(), list[_Conditional](), []
    for line, code in zip(source.split(b"\n"), uncommented.split(b"\n"), strict=True):
        match = _DIRECTIVE.match(code)
        directive, argument = (each.decode().strip() for each in match.groups()) if match else ("", "")
        is_resolved = False
        if directive in ("if", "ifdef", "ifndef"):
            holds = macros.evaluate(directive, argument)
            conditionals.append(_Conditional(holds is not None, holds is not False, bool(holds)))
            is_resolved = holds is not None
        elif directive in ("elif", "else") and conditionals and (last := conditionals[-1]).is_decided:
            holds = directive == "else" or macros.evaluate(directive, argument)
            last.is_active = bool(holds) and not last.is_over
            last.is_over |= holds is not False
            is_resolved = True
        elif directive == "endif" and conditionals:
            is_resolved = conditionals.pop().is_decided
        is_kept = not is_resolved and all(each.is_active for each in conditionals)
        if is_kept and directive:
            macros.read(directive, argument, is_certain=all(each.is_decided for each in conditionals))
        lines.append(line if is_kept else blanked(line))
    return b"\n".join(lines)


def _blanked_if_comment(match: re.Match[bytes]) -> bytes:
    return blanked(match[0]) if match[0].startswith(b"/") else match[0]
