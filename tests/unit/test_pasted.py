"""What a web page leaves in copied source."""

import pytest

from programs import JAVA, JAVASCRIPT, PLAIN, C
from teen_shark._languages.pasted import tidy
from teen_shark._languages.registry import BY_EXTENSION

SOURCES = {".py": PLAIN, ".c": C, ".java": JAVA, ".js": JAVASCRIPT}
CREDIT = "출처: https://example.tistory.com/1 [shark's blog:티스토리]"


def tidied(suffix, text):
    result = tidy(text, BY_EXTENSION[suffix])
    return result.text, {remark.id: remark.fields["line"] for remark in result.remarks}


@pytest.mark.parametrize("suffix", SOURCES)
def test_a_clean_source_is_left_alone(suffix):
    assert tidied(suffix, SOURCES[suffix]) == (SOURCES[suffix], {})


@pytest.mark.parametrize("suffix", SOURCES)
def test_fences_and_a_credit_go(suffix):
    source = SOURCES[suffix]
    expected = {"pasted_fence": 1, "pasted_credit": source.count("\n") + 3}
    assert tidied(suffix, f"```{suffix[1:]}\n{source}```\n{CREDIT}") == (source, expected)


@pytest.mark.parametrize(
    ("suffix", "text", "clean", "found"),
    [
        (".py", "a = 1\nb\u00a0= 'x\u00a0y'\n", "a = 1\nb = 'x y'\n", {"pasted_space": 2}),
        (".c", "int\u3000a;\n", "int a;\n", {"pasted_space": 1}),
        (".js", "a();\n\u200b\nb();\n", "a();\n\nb();\n", {"pasted_invisible": 2}),
        (".py", "\n  a = 1\n  if a:\n    b = 2\n", "\na = 1\nif a:\n  b = 2\n", {"pasted_indent": 2}),
        (".py", "import sys\n\ta = 1\n\tb = 2\n", "import sys\na = 1\nb = 2\n", {"pasted_indent": 2}),
        (".py", "\u00a0a = 1\n\u00a0b = 2\n", "a = 1\nb = 2\n", {"pasted_space": 1, "pasted_indent": 1}),
        (".py", f"print(1){CREDIT}\n", "print(1)\n", {"pasted_credit": 1}),
        (".c", "int a;\n[출처] 청소년 상어|작성자 shark\n", "int a;\n", {"pasted_credit": 2}),
        (".c", "int a;\nColored by Color Scripter\ncs\n", "int a;\n", {"pasted_credit": 2}),
    ],
)
def test_each_kind_is_found_at_its_line(suffix, text, clean, found):
    assert tidied(suffix, text) == (clean, found)


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        (".py", f"# {CREDIT}\u00a0\nprint('\u200b'\n"),
        (".py", f'"""\n```\n{CREDIT}\n"""\nprint(\n'),
        (".py", "def f():\n    return (\n"),
        (".c", f"/*\n{CREDIT}\u00a0*/\n    int a\n"),
        (".js", "let\u00a0a = (\n"),
    ],
)
def test_what_the_compiler_accepts_is_not_blamed_for_another_error(suffix, text):
    assert tidied(suffix, text) == (text, {})
