"""Every sentence that a user reads, in English and Korean.

The sentences are in two gettext catalogues, `en.po` and `ko.po`, under keys such as `input.size`. Each is a
`str.format` template, whose fields take these extra format specifications:

- `{total:이/가}` adds the Korean particle that fits how the value is read aloud;
- `{count:board/boards}` adds a space and the English noun in the right number;
- a list is written with commas, and `{fish:번}` adds that to each item;
- `{fish:+ 차례로}` is that text if the list has several items, and else nothing.
"""

import os
import sys
from _thread import _local  # `threading.local`, without the time that `threading` takes to load

LANGUAGES = ("en", "ko")
_chosen = _local()

TYPE_CHECKING = False  # importing `typing` would double the package's import time
if TYPE_CHECKING:
    from gettext import GNUTranslations

_catalogues: "dict[str, GNUTranslations]" = {}


class InLanguage:
    """Overrides the locale for a `with` block, in this thread. `None` changes nothing."""

    def __init__(self, code: str | None) -> None:
        self.code = code

    def __enter__(self) -> None:
        self.before: str | None = getattr(_chosen, "code", None)
        _chosen.code = self.code or self.before

    def __exit__(self, *_: object) -> None:
        _chosen.code = self.before


def language() -> str:
    """Returns "en" or "ko": the language that was chosen for this thread, or else that of the locale."""
    if code := getattr(_chosen, "code", None):
        return str(code)
    settings = filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))
    locale = next(settings, None)
    for wish in [*os.environ.get("LANGUAGE", "").lower().split(":"), (locale or "").lower()]:
        # "kok" is Konkani, and Windows spells its locales out.
        if (code := "ko" if wish.startswith("korean") else wish[:3].rstrip("_.-@")) in LANGUAGES:
            return code
    if sys.platform == "win32" and not locale:
        import ctypes

        korean = 0x12
        return "ko" if ctypes.windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == korean else "en"
    return "en"


def catalogue() -> "GNUTranslations":
    """Returns the catalogue of the current language."""
    if (code := language()) not in _catalogues:
        from gettext import GNUTranslations  # too slow to load with the package

        with open(os.path.join(os.path.dirname(__file__), f"{code}.mo"), "rb") as file:
            _catalogues[code] = GNUTranslations(file)
    return _catalogues[code]


def has_message(key: str) -> bool:
    """Returns whether the catalogue has a sentence under this key."""
    return catalogue().gettext(key) != key


def say(key: str, /, **fields: object) -> str:
    """Returns the sentence under `key` in the current language, with its fields filled in."""
    if not has_message(key):
        raise KeyError(key)
    return catalogue().gettext(key).format_map({name: _Field(value) for name, value in fields.items()})


class _Field:
    """A value in a sentence, which understands the extra format specifications."""

    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, specification: str) -> str:
        if isinstance(self.value, list):
            if specification.startswith("+"):
                return specification[1:] if len(self.value) > 1 else ""
            return ", ".join(f"{item}{specification}" for item in self.value)
        if "/" not in specification:
            return format(self.value, specification)
        first, second = specification.split("/")
        if specification.isascii():
            return f"{self.value:,} {first if self.value == 1 else second}"
        final = _final_consonant(str(self.value))
        takes_first = final not in ("", "ㄹ") if first == "으로" else final != ""
        return f"{self.value}{first if takes_first else second}"


def _final_consonant(text: str) -> str:
    """Returns the last sound of a number, a cell such as `(0, 2)` or an arrow, as it is read in Korean."""
    # 영 일 이 삼 사 오 육 칠 팔 구; 십, 백 and 천 end in a consonant too. An arrow is read as …쪽.
    endings = {"1": "ㄹ", "2": "", "4": "", "5": "", "7": "ㄹ", "8": "ㄹ", "9": ""}
    return endings.get(text.rstrip(")")[-1:], "other")
