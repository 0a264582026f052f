import re
import subprocess

import pytest

from support import ANSWERS, COMMAND, EXAMPLES, SAMPLES, cli
from teen_shark import Board, BoardError, random_boards, read_boards, solve_many

TEXT = f"{SAMPLES[0]}\n"
TITLED = f"예제 입력 3\n{TEXT}"
FORMS = {
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "PowerShell": TITLED.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": f"\ufeff{TITLED}".encode("utf-16-be"),
    "CP949": (TITLED.replace(" ", "\u3000") + "// 똠방각하").encode("cp949"),
    "tabs": TEXT.replace(" ", "\t").encode(),
    "commas": TEXT.replace(" ", ",").encode(),
    "no-break spaces": TEXT.replace(" ", "\xa0").encode(),
    "zero-width spaces": TEXT.replace(" ", "\u200b ").replace("\n", "\n\u200b\n").encode(),
    "blank rows": TEXT.replace("\n", "\n\n").encode(),
    "one line": TEXT.replace("\n", " ").encode(),
    "one number a line": TEXT.replace(" ", "\n").encode(),
    "list literal": f"board = {list(SAMPLES[0].pairs)}".encode(),
    "code fence": f"```text\n{TEXT}```\n".encode(),
    "comments": ("# 1 2 3\n" + TEXT.replace("\n", " // 33\n")).encode(),
    "count": f"1\n{TITLED}".encode(),
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_that_people_bring(form, tmp_path):
    (tmp_path / "board").write_bytes(FORMS[form])
    assert read_boards(tmp_path / "board") == [SAMPLES[0]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no board found"),
        ("title\n", "no board found"),
        (
            TEXT[:-3],
            "line 1, column 1: the board that starts here has 31 numbers, not 32: line 4 has 7, not 8",
        ),
        (TEXT.replace("3 1 1 8", "3 1 1") + TEXT, "has 31 numbers, not 32: line 2 has 7"),
        (TEXT.replace("3 1 1 8", "3 1 1 8 8"), "has 33 numbers, not 32: line 2 has 9"),
        (TEXT + "33\n", "line 5, column 1: the board that starts here has 1 number, not 32"),
        (f"3\n{TEXT}{TEXT}", "line 1, column 1: the count says 3 boards, but the input has 2"),
        (TEXT.replace("15 6", "-15 6"), "line 1, column 9: the fish at (0, 2) has number -15"),
        (TEXT.replace("15 6", "\u221215 6"), "line 1, column 9: '\u221215' is not"),
        (TEXT.replace("12 2", "268 2"), "line 4, column 14: the fish at (3, 3) has number 268"),
        (TEXT.replace("7 6", "7.0 6", 1), "'7.0' is not"),
        (TEXT.replace("7 6", "l7 6", 1), "line 1, column 1: 'l7' is not"),
        (TEXT * 2 + TEXT.replace("16", "7") + TEXT * 2, "line 12, column 1, board 3: fish 7 is there twice"),
        (TEXT + "\0", "line 5, column 1: this is not text"),
        ("1 " * 600_000, "longer than the limit of 1,048,576 bytes"),
        (TEXT * 2, "one board is needed, but there are 2"),
    ],
    ids=lambda value: value[-20:],
)
def test_errors_name_the_place_and_the_cause(text, message):
    with pytest.raises(BoardError, match=re.escape(message)):
        Board.parse(text)


def test_solve_reads_files_and_standard_input():
    files = [EXAMPLES / f"sample{number}.txt" for number in range(1, 5)]
    assert cli("solve", *files).stdout.split() == list(map(str, ANSWERS))
    assert cli("solve", files[1], "-", stdin=TEXT).stdout == "43\n33\n"


def test_gen_feeds_solve():
    text = cli("gen", "-n", 30_000, "--seed", 9).stdout
    assert list(map(int, cli("solve", stdin=text).stdout.split())) == solve_many(
        random_boards(30_000, seed=9)
    )


@pytest.mark.parametrize(
    ("arguments", "stdin", "message"),
    [
        (["solve"], TEXT + "5\n", "standard input, line 5, column 1: "),
        (["solve"], TEXT.replace("14", "\x1bc"), r"'\x1bc' is not"),
        (["solve", "absent.txt"], "", "absent.txt: no such file"),
        (["solve", EXAMPLES], "", "examples: "),
        (["gen", "-n", "-1"], "", "needs a whole number"),
        ([], "", "usage:"),
    ],
)
def test_bad_input_exits_with_2(arguments, stdin, message):
    result = cli(*arguments, stdin=stdin)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_a_closed_pipe_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "gen", "-n", str(10**12)], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
