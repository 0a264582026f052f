"""Programs in the forms that people bring from blogs, notebooks and other judges."""

import json
import shlex

import pytest

from programs import CPP, JAVA, JAVASCRIPT, PLAIN, READING, C, edited, ending_with, patched, program, write
from support import SAMPLES, cli, note_ids, slow_but_first
from teen_shark import ProgramError, UsageError, check, run, solve

pytestmark = pytest.mark.usefixtures("no_sanitizer")
ONE = SAMPLES[:1]
SKIPS_A_FISH = "fish <= 16", "fish < 16"


def line_of(text, path):
    (number,) = (n for n, line in enumerate(path.read_text("utf-8").splitlines(), 1) if text in line)
    return number


@pytest.mark.parametrize(
    ("name", "source", "verdict"),
    [
        ("main.py", "open('C:/내 폴더/input.txt')\n" + PLAIN, "CE"),
        pytest.param("main.cpp", CPP, "CE", marks=pytest.mark.slow),
        pytest.param("Main.java", JAVA, "CE", marks=pytest.mark.slow),
        pytest.param("main.js", JAVASCRIPT, "RE", marks=pytest.mark.slow),
    ],
    ids=["python", "cpp", "java", "javascript"],
)
def test_a_pasted_source_keeps_its_verdict_and_gets_a_fix(tmp_path, name, source, verdict):
    source = source.replace("\n", "\r\n")
    spaces = source if name == "main.js" else source.replace("  ", "\u00a0 ").replace("open(", "\u200bopen(")
    path = program(tmp_path, name, f"```\r\n{spaces}```\r\n")
    report = check(path, boards=ONE, fix=True)
    assert (report.verdict, note_ids(report)[0]) == (verdict, "pasted_fence")
    assert "Line 1 is a Markdown code fence" in str(report)
    assert patched(path, report.diagnosis.fix.diff).read_bytes().decode() == source


@pytest.mark.parametrize(("rest", "phrase"), [("print(", "another compile error"), ("print(0)", "not pass")])
def test_tidying_that_is_not_enough_is_partial(tmp_path, rest, phrase):
    path = write(tmp_path, "main.py", f"  a = 1\n  {rest}\n")
    assert check(path).diagnosis is None
    diagnosis = check(path, fix=True).diagnosis
    assert (diagnosis.fix, phrase in diagnosis.partial.progress) == (None, True)
    with pytest.raises(ProgramError, match="from line 1 on is indented"):
        run(path, SAMPLES[0])


def test_a_diff_that_patch_may_refuse_says_so(tmp_path):
    path = write(tmp_path, "main.py", "print(0)\n출처: https://example.com/청소년 상어\n", "cp949")
    assert "UTF-8" in check(path, fix=True).diagnosis.why[0]


COUNTED = {
    "main.py": PLAIN.split("numbers = ")[0]
    + """for case in range(1, int(input()) + 1):
    numbers = [int(word) for _ in range(4) for word in input().split()]
    print(f"#{case}", solve(list(zip(numbers[::2], numbers[1::2]))))
""",
    "main.c": edited(
        edited(C, READING, 'int cases; scanf("%d", &cases); for (int n = 1; n <= cases; n++) {'),
        'printf("%d\\n", eat(s, 0));',
        'printf("#%d %d\\n", n, eat(s, 0)); }',
    ),
    "Main.java": edited(
        edited(JAVA, "int[] s = new int[32];", "in.nextToken(); int[] s = new int[32];"),
        "println(eat",
        'println("Case #1: " + eat',
    ),
    "main.js": edited(JAVASCRIPT, ".map(Number)", ".map(Number).slice(1)"),
    "file.py": "import sys\nsys.stdin = open('input.txt')\ninput()\n" + PLAIN,
}


@pytest.mark.parametrize("name", slow_but_first(COUNTED))
def test_a_right_program_that_reads_a_count_is_checked_in_full(tmp_path, name):
    path = program(tmp_path, name, COUNTED[name])
    report = check(path, boards=350, seed=1)
    assert (report.verdict, report.boards) == ("PE", 350)
    assert note_ids(report) == (["reads_file", "wants_count"] if name == "file.py" else ["wants_count"])
    assert run(path, SAMPLES[2]) == 76


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("main.py", "range(1, 17)", "range(1, 16)"),
        ("main.c", *SKIPS_A_FISH),
        ("file.py", "range(1, 17)", "range(1, 16)"),
    ],
)
def test_a_wrong_program_that_reads_a_count_is_explained(tmp_path, name, old, new):
    source = edited(COUNTED[name], old, new)
    if name == "file.py":  # it reads by lines, and so crashes without the count
        source = edited(source, "sys.stdin.read()", "' '.join(input() for _ in range(4))")
    report = check(program(tmp_path, name, source), boards=0, seed=1, fix=name == "main.py")
    assert (report.verdict, "wants_count" in note_ids(report)) == ("WA", True)
    assert report.failure.answer not in (None, report.failure.expected)
    assert (report.diagnosis.kind, report.diagnosis.cause.proven) == ("fish_move", True)
    assert new in report.diagnosis.cause.source
    if name == "main.py":
        assert "test count must still go" in report.diagnosis.partial.progress


@pytest.mark.usefixtures("verdict_only")
def test_a_program_that_only_tolerates_a_count_is_given_none(tmp_path):
    source = edited(edited(PLAIN, ".split()]", ".split()][-32:]"), "(answer)", "(answer + (answer == 33))")
    report = check(write(tmp_path, "main.py", source), boards=ONE)
    assert (report.verdict, note_ids(report)) == ("WA", [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("statement", "standard"),
    [
        ("constinit static int none = 0;", "20"),
        ("struct Grid { int operator[](int, int) { return 0; } };", "23"),
    ],
    ids=["20", "23"],
)
def test_a_later_standard_is_used_for_the_program_and_its_copies(tmp_path, statement, standard):
    source = edited(edited(CPP, READING, statement), *SKIPS_A_FISH)
    report = check(program(tmp_path, "main.cpp", source), boards=SAMPLES)
    assert (report.verdict, note_ids(report)[0]) == ("WA", "standard")
    assert f"compiled as C++{standard}" in " ".join(note.text for note in report.notes)
    assert (report.diagnosis.evidence, report.diagnosis.cause.proven) == ("traced", True)


@pytest.mark.slow
def test_an_error_in_later_cpp_is_not_buried_under_those_of_cpp17(tmp_path):
    source = "#include <numbers>\nint main() {\n  std::numbers::pi;\n  return typo;\n}\n"
    report = check(program(tmp_path, "main.cpp", source))
    assert (report.verdict, "typo" in report.compiler_output) == ("CE", True)
    assert "numbers" not in report.compiler_output


@pytest.mark.parametrize(
    ("name", "source", "function", "line"),
    [
        (
            "main.py",
            "def helper(): pass\ndef solution(grid):\n    return solution(helper())\n",
            "solution",
            2,
        ),
        ("main.py", "def main():\n    print(input())\n", "main", 1),
        ("main.py", "def turn(): pass\ndef shark(grid):\n    turn()\n", "shark", 2),
        pytest.param("main.js", "const solution = (grid) => 0;", "solution", 1, marks=pytest.mark.slow),
        pytest.param(
            "main.cpp", "\nint solution(int grid) { return 0; }", "solution", 2, marks=pytest.mark.slow
        ),
        pytest.param(
            "Main.java", "class A {\n int solution() { return 0; } }", "solution", 2, marks=pytest.mark.slow
        ),
    ],
)
@pytest.mark.usefixtures("verdict_only")
def test_a_function_that_is_never_called_is_named(tmp_path, name, source, function, line):
    path = program(tmp_path, name, source)
    sentence = f"`{function}` is defined on line {line} and never called"
    report = check(path, boards=ONE)
    assert note_ids(report) == ["never_called"]
    assert sentence in report.notes[-1].text
    assert (f"check({function})" in report.notes[-1].text) == (name == "main.py" and function != "main")
    with pytest.raises(ProgramError, match=sentence):
        run(path, SAMPLES[0])


@pytest.mark.slow
def test_a_notebook_is_told_how_to_be_checked(tmp_path):
    path = write(tmp_path, "풀이.ipynb", '{"cells": []}')
    with pytest.raises(UsageError, match=r"teen_shark\.check\(solution\)"):
        check(path)
    write(tmp_path, "main.py", "print(")
    assert "a notebook is checked from inside" in cli("check", tmp_path).stdout


@pytest.mark.parametrize(
    ("function", "note", "phrase"),
    [
        (lambda pairs: print(solve(pairs)), "prints_instead", "write `return`"),
        (lambda pairs: None, "returns_none", "must return the answer"),
        (lambda grid: grid[0][0][0], "argument", "a list of 16 pairs"),
        (lambda numbers, directions: 0, "argument", "a list of 16 pairs"),
        (lambda pairs: solve(pairs) / 1, "number_form", "The number is right"),
    ],
    ids=["prints", "none", "grid", "two arguments", "float"],
)
@pytest.mark.usefixtures("verdict_only")
def test_a_function_is_told_what_it_is_given_and_must_give(function, note, phrase):
    assert note_ids(check(function, boards=0)) == [note]
    with pytest.raises(ProgramError, match=phrase):
        run(function, SAMPLES[0])


@pytest.mark.usefixtures("verdict_only")
def test_a_function_that_crashes_only_sometimes_understood_its_argument():
    assert note_ids(check(lambda pairs: solve(pairs) + [0][pairs[0][1] // 8], boards=0)) == []


@pytest.mark.parametrize(("form", "printed"), [("{answer}.0", "33.0"), ("{answer:03}", "033")])
def test_a_right_number_in_another_form(tmp_path, form, printed):
    report = check(ending_with(tmp_path, "main.py", f'print(f"{form}")'), boards=ONE)
    assert (report.verdict, note_ids(report)) == ("PE", ["number_form"])
    assert f"`{printed}` where a judge expects `33`" in report.notes[0].text


@pytest.mark.usefixtures("verdict_only")
def test_a_wrong_number_in_another_form_is_wrong(tmp_path):
    report = check(ending_with(tmp_path, "main.py", "print(answer + 1.0)"), boards=ONE)
    assert (report.verdict, report.failure.answer, note_ids(report)) == ("WA", 34, [])


@pytest.mark.parametrize(
    ("name", "statements"),
    [
        ("main.py", "def noisy(n):\n    if n: print(n)  # EXTRA\n    return n\nprint(noisy(answer))"),
        ("main.py", "if answer < 0: print('never')\nprint('answer:', answer)  # EXTRA"),
        ("main.py", "print(answer)\nprint(1, file=sys.stderr)\nprint()\n[print(0) for _ in 'ab']  # EXTRA"),
        pytest.param(
            "main.c",
            '\nif (answer) puts("hi"); else return 1; // EXTRA\nprintf("%d", answer);',
            marks=pytest.mark.slow,
        ),
        pytest.param(
            "Main.java",
            "java.io.Writer out = new java.io.OutputStreamWriter(System.out);\n"
            'out.write(answer + "");\nSystem.out.println("hi"); // EXTRA\nout.flush();',
            marks=pytest.mark.slow,
        ),
        pytest.param("main.js", "\nconsole.table([1]) // EXTRA\nconsole.log(answer)", marks=pytest.mark.slow),
    ],
    ids=["nested", "label", "after", "c", "java", "javascript"],
)
def test_the_line_that_prints_too_much_is_named(tmp_path, name, statements):
    path = ending_with(tmp_path, name, statements)
    report = check(path, boards=ONE)
    assert (report.verdict, note_ids(report)) == ("PE", ["extra_output"])
    assert report.notes[-1].text.count(f"{name}:") == 1
    assert f"{name}:{line_of('EXTRA', path)} " in report.notes[-1].text


@pytest.mark.parametrize("order", slow_but_first([["--lang", "ko", "check"], ["check", "--lang", "ko"]]))
def test_the_replay_command_keeps_the_language(tmp_path, order):
    path = ending_with(tmp_path, "main.py", "print(answer + 0.0)")
    replay = json.loads(cli(*order, path, "--json", "--replay", SAMPLES[0]).stdout)["replay"]
    assert "값은 맞지만" in cli(*shlex.split(replay)[1:]).stdout


TWINS = {
    "ragged": (
        "main.py",
        edited(PLAIN, "range(1, 17)", "range(1,\n{}16)"),
        "",
        " " * 12,
    ),
    "empty define": ("main.cpp", edited(CPP, "int DOWN", "#define EMPTY{}\nint DOWN"), " ", ""),
    "else in ifdef": (
        "main.cpp",
        edited(CPP, "continue;", "continue;\n{}"),
        "#ifdef LOCAL\nelse { cerr << fish; }\n#endif",
        "\n\n",
    ),
}


def findings(path):
    diagnosis = check(path, boards=SAMPLES).diagnosis
    assert (diagnosis.evidence, diagnosis.cause.proven) == ("traced", True)
    return diagnosis.kind, diagnosis.line, diagnosis.cause.line, diagnosis.observed


@pytest.mark.slow
@pytest.mark.parametrize("case", TWINS)
def test_an_odd_source_gets_the_report_of_its_tidy_twin(tmp_path, case):
    name, template, odd, tidy = TWINS[case]
    template = template.replace(*SKIPS_A_FISH)
    odd_file, tidy_file = (
        program(tmp_path / folder, name, edited(template, "{}", text, 1))
        for folder, text in [("odd", odd), ("tidy", tidy)]
    )
    assert findings(odd_file) == findings(tidy_file)


@pytest.mark.slow
@pytest.mark.parametrize("first", ["import fs from 'node:fs';", "/* 상어 */ import fs from 'node:fs';"])
def test_an_es_module_may_be_named_js(tmp_path, first):
    source = f"{first}\n" + edited(edited(JAVASCRIPT, 'require("fs")', "fs"), *SKIPS_A_FISH)
    assert findings(program(tmp_path, "main.js", source)) == findings(program(tmp_path, "main.mjs", source))


@pytest.mark.slow
def test_syntax_that_only_the_compiler_can_read_is_named(tmp_path):
    source = "#define IS_NOT !=\n" + edited(C, "step(from, d) == at", "step(from, d) IS_NOT at && 0")
    path = program(tmp_path, "main.c", source)
    report = check(path, boards=SAMPLES)
    assert note_ids(report) == ["unparsed"]
    assert f"on line {line_of('IS_NOT at', path)}." in report.notes[-1].text
