import itertools
import os
import re
import subprocess

import pytest

from programs import edited
from support import ANSWERS, COMMAND, EXAMPLES, SAMPLES, cli
from teen_shark import Board, BoardError, random_boards, read_boards, solve, solve_many

PLAIN = EXAMPLES / "plain_solver.py"
TEXT = f"{SAMPLES[0]}\n"
TITLED = f"예제 입력 3\n{TEXT}"
FORMS = {
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "PowerShell": TITLED.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 BE": f"\ufeff{TITLED}".encode("utf-16-be"),
    "CP949": (TITLED.replace(" ", "\u3000") + "// 똠방각하").encode("cp949"),
    "UTF-16 without a mark": f"case 1\r\n{TITLED}".encode("utf-16-le"),
    "CP949 assignment": f"보드 = {list(SAMPLES[0])}".encode("cp949"),
    "CP949 pairs": ("1번\n" + "".join(f"{number}\u3000{way}\n\u3000\n" for number, way in SAMPLES[0])).encode(
        "cp949"
    ),
    "quoted": "".join(f"> {line}\n" for line in TITLED.splitlines()).encode(),
    "CSV header": ("a1,b1,a2,b2,a3,b3,a4,b4\n" + TEXT.replace(" ", ",")).encode(),
    "wide CSV header": (
        ",".join(f"a{n},b{n}" for n in range(1, 17)) + "\n" + ",".join(TEXT.split())
    ).encode(),
    "commented-out board": ("".join(f"#{line}\n" for line in str(SAMPLES[1]).splitlines()) + TEXT).encode(),
    "an old board in a comment": f"[\n{TEXT}] # was: {list(SAMPLES[1])}".encode(),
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
    assert Board.parse(FORMS[form]) == SAMPLES[0]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp949"])
@pytest.mark.parametrize("title", ["예제 {} 1 복사", "## 예제 {} 1", "{}", "[{}]"])
def test_a_paste_from_a_blog(title, encoding, tmp_path):
    boards = SAMPLES + random_boards(20, seed=1, live=False)  # some have answers that could be fish
    cases = (
        f"{title.format('입력')}\n{board}\n\n{title.format('출력')}\n{solve(board)}\n" for board in boards
    )
    (tmp_path / "blog").write_text("".join(cases), encoding)
    assert read_boards(tmp_path / "blog") == boards


SECOND = f"{SAMPLES[1]}\n"
ON_ONE_LINE = " ".join(SECOND.split())


@pytest.mark.parametrize(
    "second",
    [
        f"Case #2: {ON_ONE_LINE}",
        f"#2: {SECOND}",
        f"# the next\u2028{ON_ONE_LINE}",
        f"// the next\x85{ON_ONE_LINE}",
        "next\n" + SECOND.replace(" ", "\n"),
    ],
    ids=lambda text: text[:12],
)
def test_a_second_board_is_read(second):
    assert cli("solve", stdin=TEXT + second).stdout == "33\n43\n"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (TEXT.encode("utf-16") + SECOND.encode(), "in another encoding"),
        (TEXT.encode("utf-16-be") + SECOND.replace(" ", ",").encode(), "in another encoding"),
        (f"{TEXT}# more".encode("utf-16") + ON_ONE_LINE.encode(), "in another encoding"),
        (TEXT.encode("utf-16") + f"Case 2\r\n{list(SAMPLES[1])}".encode(), "in another encoding"),
        (TEXT.encode() + SECOND.encode("utf-16"), "not text"),
        ((TEXT + "".join(f"Fish{pair},\n" for pair in SAMPLES[1])).encode(), "may be a board"),
        ((TEXT + "".join(f"물고기 {pair}\n" for pair in SAMPLES[1])).encode("cp949"), "may be a board"),
        ((TEXT + "".join(f"n={n} d={d}\n" for n, d in SAMPLES[1])).encode(), "may be a board"),
        (f"{TEXT}Case # 2 {ON_ONE_LINE}".encode(), "may be a board"),
        (f"{TEXT}board:{ON_ONE_LINE.replace(' ', '-')}".encode(), "may be a board"),
        (f"{TEXT}#2 {ON_ONE_LINE}".encode(), "'#2' is not"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_second_board_that_cannot_be_read_is_refused(data, message, tmp_path):
    (tmp_path / "boards").write_bytes(data)
    with pytest.raises(BoardError, match=message) as caught:
        read_boards(tmp_path / "boards")
    assert caught.value.line == 5


def test_utf_16_is_read_across_chunks(tmp_path):
    boards = random_boards(10_000, seed=2)
    (tmp_path / "boards").write_text("".join(f"🦈\n{board}\n" for board in boards), "utf-16")
    assert read_boards(tmp_path / "boards") == boards


@pytest.mark.slow
@pytest.mark.parametrize(
    "command", [["solve"], ["trace"], ["check", PLAIN, "--replay"], ["check", PLAIN, "--input"]]
)
def test_every_command_takes_a_board_in_the_same_forms(command, tmp_path):
    (tmp_path / "board").write_bytes(FORMS["PowerShell"])
    seeded = ["--seed", 1] * ("check" in command)
    ways = [(tmp_path / "board", ""), ("-", TITLED), (str(list(SAMPLES[0])), "")]
    results = [cli(*command, way, *seeded, stdin=stdin) for way, stdin in ways]
    outputs = [re.sub(r"[\d.]+ (s|MB) of", "", result.stdout) for result in results]  # as measured
    assert [result.returncode for result in results] == [0] * 3
    assert outputs == [outputs[0]] * 3


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no board found"),
        ("title\n", "no board found"),
        (
            TEXT[:-3],
            "line 1, column 1: the board that starts here has 31 numbers, not 32: line 4 has 7, not 8",
        ),
        (edited(TEXT, "3 1 1 8", "3 1 1") + TEXT, "has 31 numbers, not 32: line 2 has 7"),
        (edited(TEXT, "3 1 1 8", "3 1 1 8 8"), "has 33 numbers, not 32: line 2 has 9"),
        (TEXT + "33\n", "line 5, column 1: the board that starts here has 1 number, not 32"),
        (TEXT + "next\n7\n", "line 6, column 1: the board that starts here has 1 number, not 32"),
        (f"3\n{TEXT}{TEXT}", "line 1, column 1: the count says 3 boards, but the input has 2"),
        (edited(TEXT, "15 6", "-15 6"), "line 1, column 9: the fish at (0, 2) has number -15"),
        (edited(TEXT, "15 6", "\u221215 6"), "line 1, column 9: '\u221215' is not"),
        (edited(TEXT, "12 2", "268 2"), "line 4, column 14: the fish at (3, 3) has number 268"),
        (edited(TEXT, "7 6", "7.0 6", 1), "'7.0' is not"),
        (edited(TEXT, "7 6", "l7 6", 1), "line 1, column 1: 'l7' is not"),
        (TEXT * 2 + edited(TEXT, "16", "7") + TEXT * 2, "line 12, column 1, board 3: fish 7 is there twice"),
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
        (["solve"], edited(TEXT, "14", "\x1bc"), r"'\x1bc' is not"),
        (["solve", "absent.txt"], "", "absent.txt: no such file"),
        (["solve", EXAMPLES], "", "examples: "),
        (["gen", "-n", "-1"], "", "needs a whole number"),
        (["gen", "--suite", "-n", 10**19], "", "from 0 to 1,000,000,000,000, not"),
        (["gen", "--out", os.devnull, "-n", 10**12], "", "-n can be at most 1,000,000"),
        (["check", PLAIN, "--boards", 2**64 - 1], "", "from 0 to 1,000,000,000, not"),
        (["check", PLAIN, "--input", "-", "--boards", 5], TEXT, "takes no --boards"),
        (["check", PLAIN, "--input", "-"], "", "no board found"),
        ([], "", "usage:"),
    ],
)
def test_bad_input_exits_with_2(arguments, stdin, message):
    result = cli(*arguments, stdin=stdin)
    assert (result.returncode, result.stdout) == (2, "")
    assert message in result.stderr
    assert "Traceback" not in result.stderr
    assert result.stderr.count("\n") == 1 or not arguments


def test_a_closed_pipe_ends_quietly():
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*COMMAND, "gen", "-n", str(10**12)], **pipes) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="no full device here")
@pytest.mark.parametrize(("redirection", "cause"), [(">&-", "is closed"), (">/dev/full", "no space is left")])
@pytest.mark.parametrize(
    "arguments",
    [["solve"], ["gen"], ["gen", "-n", "9999"], ["trace"], ["check", PLAIN, "--input", "-"], ["--version"]],
)
def test_output_that_cannot_be_written_is_one_line_of_error(arguments, redirection, cause):
    command = ["sh", "-c", f'"$@" {redirection}', "sh", *COMMAND, *arguments]
    result = subprocess.run(command, input=TEXT, capture_output=True, text=True)
    assert result.returncode == 2
    assert re.fullmatch(f"teen-shark: .*{cause}.*\n", result.stderr)


CELLS = TEXT.split()
KNOWN_ERRORS = ["#DIV/0!", "#N/A", "#NAME?", "#WERT!", "#NV", "#¡VALOR!", "#¿NOMBRE?", "#Н/Д", "Err:502"]
UNKNOWN_ERRORS = ["#ПРЕЛЕВАЊЕ!", "#值!", "#이름?", "#NEPIEEJAMS", "Fehler:502", "#####"]


@pytest.mark.slow
@pytest.mark.parametrize("value", KNOWN_ERRORS + UNKNOWN_ERRORS)
@pytest.mark.parametrize("cell", ["{}", '"{}"'])
def test_an_error_value_is_refused_in_any_cell(value, cell, tmp_path):
    for delimiter, width, index in itertools.product(",;\t ", (8, 32), range(32)):
        cells = [*CELLS[:index], cell.format(value), *CELLS[index + 1 :]]
        rows = (delimiter.join(cells[start : start + width]) for start in range(0, 32, width))
        (tmp_path / "boards.csv").write_text(TEXT + "\n".join(rows) + f"\n{TEXT}", "utf-8")
        with pytest.raises(BoardError, match=re.escape(f"'{value}' is a spreadsheet's error")) as caught:
            read_boards(tmp_path / "boards.csv")
        assert caught.value.line == 5 + index // width


@pytest.mark.parametrize(
    "row",
    [
        "#N/A",
        "#JAKO/0!",
        "#REF!,6",
        "#ПОЛЕ!;6",
        ",".join(["#ПОЛЕ!"] * 32),
        ",".join([*CELLS, "#N/A"]),
        "Err:522",
    ],
    ids=lambda row: row[-8:],
)
def test_an_error_value_is_refused_in_a_row_of_any_width(row):
    result = cli("solve", stdin=f"{TEXT}{row}\n{TEXT}")
    assert (result.returncode, result.stdout) == (2, "")
    assert re.search("line 5, .* is a spreadsheet's error value", result.stderr)


@pytest.mark.parametrize(
    "comment",
    [
        *["#TODO", "#TODO!", "#WHY?", "#주의!", "#NOTE, 3", "#TC 1", "#예제 1", "#I/O", "##########"],
        *["# #DIV/0!", "# N/A,6", "#N/A marks a gap", "// #REF!,6"],
        *["#a1,b1,a2,b2", "#OLD 7 6 2 3 15 6 9 8", "#7,6,2,3,15,6,9,8"],
    ],
)
def test_a_comment_is_no_error_value(comment):
    for text in TEXT, TEXT.replace(" ", ","):
        assert Board.parse(f"{comment}\n{text}") == SAMPLES[0]
        for gap in " \t":
            assert Board.parse(text.replace("\n", f"{gap}{comment}\n")) == SAMPLES[0]
