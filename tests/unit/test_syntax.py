"""Sources that a compiler reads rightly, and a grammar alone does not."""

import pytest

from programs import PLAIN, C, edited
from teen_shark._diagnose.source.analysis import SourceAnalysis
from teen_shark._languages.places import Place
from teen_shark._languages.registry import BY_EXTENSION
from teen_shark._languages.syntax.tree import Form
from teen_shark._repair.candidates import candidates
from teen_shark._repair.suspects import Suspects


def parsed(suffix, text):
    return BY_EXTENSION[suffix].dialect(text).tree


def shape(source):
    """Returns each statement's type, line and depth."""
    statements = (node for node in source.root.walk() if node.is_statement)
    return [(node.type, node.line, len(list(node.ancestors()))) for node in statements]


CONDITION = (
    "def f(a):\n    if a:\n        if (a or  # ) 상어\n{}'#(' and\n{}a):\n            a = 1\n        a = 2\n"
)
LOOP = "void f(int a) {{\n    if (a) return;\n{}\n    a = 1;\n}}\n"


@pytest.mark.parametrize(
    ("suffix", "odd", "tidy"),
    [
        (".py", CONDITION.format("  ", ""), CONDITION.format(" " * 12, " " * 12)),
        (".py", "if 1:\n    a = 1 + \\\n2\n    b = 2\n", "if 1:\n    a = 1 + \\\n        2\n    b = 2\n"),
        (".cpp", "#define EMPTY \t\nstruct Fish { int a; };\n", "#define EMPTY\nstruct Fish { int a; };\n"),
        (".cpp", LOOP.format("#ifdef LOCAL\nelse { a = 2; }\n#endif"), LOOP.format("\n\n")),
        (".cpp", LOOP.format("#ifdef BOJ // judge\nelse a = 2;\n#endif"), LOOP.format("\nelse a = 2;\n")),
        (
            ".cpp",
            LOOP.format("#if 0\n{{\n#elif !defined(ONLINE_JUDGE)\n(\n#else\na = 2;\n#endif"),
            LOOP.format("\n\n\n\n\na = 2;\n"),
        ),
        (
            ".cpp",
            "#define DEBUG 0\n" + LOOP.format("#if DEBUG\n#ifdef BOJ\nelse {\n#endif\n#endif"),
            "#define DEBUG 0\n" + LOOP.format("\n\n\n\n"),
        ),
    ],
    ids=["ragged", "backslash", "empty define", "else left out", "else kept", "elif", "nested"],
)
def test_an_odd_source_has_the_tree_of_its_tidy_twin(suffix, odd, tidy):
    source = parsed(suffix, odd)
    assert shape(source) == shape(parsed(suffix, tidy)) != []
    assert source.unparsed_lines == set()


@pytest.mark.parametrize("first", ["#ifdef __linux__", '#include "own.h"\n#ifdef DEBUG', "#if A > 1"])
def test_a_condition_that_is_not_known_is_not_guessed(first):
    source = parsed(".cpp", f"{first}\nint a;\n#else\nint b;\n#endif\n")
    assert source.root.children[-1].type.startswith("preproc_if")


def test_a_comment_is_no_part_of_a_statement_without_a_semicolon():
    source = parsed(".js", "if (a) f(1) // 상어\ng(2) /* two\nlines */ h()")
    assert [node.text for node in source.all(Form.SIMPLE)] == ["f(1)", "g(2)", "h()"]


def test_twins_may_both_be_edited_without_confinement():
    allowlist = BY_EXTENSION[".cpp"].dialect.ALLOWLIST
    assert list(allowlist({"a.cpp": "#define EMPTY \nstruct Fish {};\nFish fish;"}).unsafe_uses()) == []
    ragged = "import os\nif 1:\n    if (1 or\n2):\n        os.remove('a')\n"
    allowlist = BY_EXTENSION[".py"].dialect.ALLOWLIST
    assert list(allowlist({"a.py": ragged}).unsafe_uses()) == [(Place("a.py", 5), "remove")]


def test_no_edit_touches_a_line_that_was_not_parsed():
    text = "#define IS ==\n" + edited(C, "step(from, d) == at", "step(from, d) IS at")
    analysis = SourceAnalysis(BY_EXTENSION[".c"].dialect(text))
    (line,) = analysis.tree.unparsed_lines
    assert "IS at" in text.splitlines()[line - 1]
    edits = list(candidates(analysis, Suspects(analysis, [line], None, None).cost, set()))
    touched = {n for edit in edits for each in edit.splices for n in analysis.tree.lines_of(*each[:2])}
    assert {line - 1, line, line + 1} - touched == {line}
    assert parsed(".py", PLAIN).unparsed_lines == parsed(".c", C).unparsed_lines == set()
