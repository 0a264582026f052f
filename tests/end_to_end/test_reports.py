"""A report in a terminal, a page, a notebook and pytest."""

import json
import linecache
import pickle
import re
import subprocess
import sys
from dataclasses import replace
from html import unescape

import pytest
from rich.cells import cell_len

from programs import JAVA, PLAIN, WRONG, edited, program, write
from support import SAMPLES
from teen_shark import Diagnosis, Note, check, trace
from teen_shark._messages import InLanguage
from teen_shark._report.game_text import Screen
from teen_shark._report.pages.failure import failure_page
from teen_shark._report.text import ReportLayout

REPLAY = "teen-shark check main.py --replay '" + "16 8 " * 17 + "'"
SOURCE = WRONG.read_text("utf-8")


def visible(html):
    return unescape(re.sub(r"<(script|style)\b.*?</\1>|<[^>]*>", "", html, flags=re.DOTALL))


def test_the_cause_follows_the_faults_with_its_lines(wrong_report):
    _, place, _, *rest = ReportLayout(wrong_report, Screen()).closing(REPLAY)
    assert re.fullmatch(r"Cause +\S*examples.wrong_solution\.py:25", place.plain)
    assert [line.plain.strip() for line in rest[0:2]] == [
        "24 │ for turns in range(8):",
        "> 25 │     direction = (direction + turns) % 8",
    ]
    assert [rest[0].plain[span.start : span.end] for span in rest[0].spans if span.style == "magenta"] == [
        "for",
        "in",
    ]


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("columns", [80, 120])
def test_a_report_is_whole_on_any_screen_and_only_output_is_cut(wrong_report, language, columns):
    def lines_of(report):
        with InLanguage(language):
            layout = ReportLayout(report, Screen(columns))
            return [line.plain for line in [*layout.opening(), *layout.closing(REPLAY)]]

    lines, diagnosis = lines_of(wrong_report), wrong_report.diagnosis
    wanted = [
        ":25",
        *diagnosis.why,
        *diagnosis.observed,
        diagnosis.faults[0].hint,
        *diagnosis.guesses,
        REPLAY,
    ]
    wanted.append(" ".join(str(wrong_report.failure.board).split()))
    assert [each for each in wanted if each not in " ".join(" ".join(lines).split())] == []
    # A replay is never wrapped, so that it can be copied. The first line has the whole path.
    assert max(map(cell_len, lines[1:-1])) <= max(columns, len(f"Shows at  {WRONG}:25  a fish's move") + 10)

    noisy = replace(wrong_report.failure, output="x\n" * 500 + "디버그 " * 500, stderr="trace\n" * 50)
    more = lines_of(replace(wrong_report, failure=noisy))
    assert len(more) == len(lines) + 7 + 8
    assert max(map(cell_len, more)) <= 2 * columns


@pytest.mark.usefixtures("without_cause")
def test_places_lead_from_the_working_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, "week 3/lib/search.py", edited(PLAIN, "    best = 0\n", "    best = [][0]\n"))
    report = check(write(tmp_path, "week 3/main.py", "import lib.search"), boards=SAMPLES[:1])
    place = f"week 3/lib/search.py:{report.diagnosis.line}"
    assert report.diagnosis.file == "search.py"
    assert f"It crashes at {place}: IndexError" in " ".join(report.diagnosis.observed)
    assert re.search(rf"Shows at +{place}.*\n(.*│.*\n)*.*> \d+ │ best = \[\]\[0\]", str(report))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source", "line"),
    [("풀이.java", edited(JAVA, "int meal", "meal"), 8), ("a.py", "x = 1\ndef f(:", 2)],
    ids=["java", "python"],
)
def test_a_compile_error_has_a_place_and_a_page(tmp_path, monkeypatch, name, source, line):
    monkeypatch.chdir(tmp_path)
    report = check(program(tmp_path, f"kim/{name}", source))
    assert f"\nkim/{name}:{line}" in str(report)
    assert f'class="line cause" data-line="{line}"' in failure_page(report, None)


def test_a_page_without_a_step_stands_alone(tmp_path):
    source = "import sys  # </pre><script>\nprint('<img src=x>', file=sys.stderr)\nprint(12345)"
    report = check(
        write(tmp_path, "<b>.py" if sys.platform != "win32" else "b.py", source), boards=SAMPLES[:1]
    )
    html = failure_page(replace(report, notes=(Note("x", "a `<i>` note"),)), REPLAY)
    assert report.diagnosis.step is None
    wanted = [
        "WA wrong answer",
        "expected 33, printed 12345",
        "<img src=x>",
        str(SAMPLES[0]),
        REPLAY,
        "</pre><script>",
    ]
    assert [each for each in wanted if each not in visible(html)] == []
    assert "<code>&lt;i&gt;</code>" in html
    assert ("<img" in html, "<b>.py" in html, html.count("<script")) == (False, False, 3)


def test_a_page_has_the_source_that_a_command_runs(tmp_path):
    path = write(tmp_path, "main.rb", "print(12345)  # 상어", "cp949")
    report = check(path, command=f"'{sys.executable}' -c 'print(1)' {{}}", boards=SAMPLES[:1])
    assert "print(12345)  # 상어" in visible(failure_page(report, None))


def test_a_page_marks_the_source_and_keeps_the_fix_closed(wrong_report):
    html = failure_page(wrong_report, REPLAY)
    assert re.search('class="line cause" data-line="25">.*data-mark="Cause"', html)
    moved = replace(wrong_report.diagnosis.cause, line=23)
    elsewhere = replace(wrong_report.diagnosis, cause=moved, causes=(moved,))
    marked = failure_page(replace(wrong_report, diagnosis=elsewhere), REPLAY)
    assert re.search('class="line shows" data-line="25">.*data-mark="Shows at"', marked)
    before, _, fix = html.partition("<details>")
    mended = "(board[row][column][1] + turns)"
    assert (mended in visible(before), mended in visible(fix)) == (False, True)
    assert mended not in str(wrong_report) + json.dumps(wrong_report.to_dict())
    assert failure_page(pickle.loads(pickle.dumps(wrong_report)), REPLAY) == html


@pytest.mark.parametrize(
    ("kind", "fish", "frame"), [("shark_move", 16, 16), ("score", None, 16), ("fish_move", 16, 15)]
)
def test_only_a_finding_about_the_last_fish_opens_on_its_move(wrong_report, kind, fish, frame):
    assert trace(wrong_report.failure.board, [12]).steps[15].fish == 16
    report = replace(wrong_report, diagnosis=Diagnosis(kind, "traced", eaten=(12,), step=15, fish=fish))
    assert f'"finding":{frame}' in failure_page(report, None)


def test_a_report_draws_and_explains_itself(wrong_report):
    html = wrong_report._repr_html_()
    assert (html.count("<svg"), "<script" in html, "`" in visible(html)) == (3, False, False)
    assert "wrong_solution.py:25" in visible(html)
    assert re.fullmatch(
        r"<Report WA, .*printed 29\. \S*wrong_solution\.py:25: Fish 1, .* `direction` already .*>",
        repr(wrong_report),
    )
    assert "AC 맞았습니다" in check(lambda pairs: 33, boards=SAMPLES[:1], lang="ko")._repr_html_()


@pytest.mark.slow
def test_cells_are_explained_and_mended_like_a_file(monkeypatch, tmp_path):
    moves, eats, reads = (SOURCE.index(start) for start in ("def find", "def eat", "rows = "))
    wrapper = "def solve(pairs):\n    print(pairs)\n    cells = [[n, d - 1] for n, d in pairs]\n"
    wrapper += "    return eat([cells[i : i + 4] for i in range(0, 16, 4)], 0, 0)\n"
    cells = [
        f"{SOURCE[:moves]}log = open({str(tmp_path / 'log')!r}, 'a'); print('ran', file=log); log.close()\n",
        "def move_fish(board, shark):\n    pass  # an earlier version\n",
        SOURCE[moves:eats],
        SOURCE[eats:reads] + wrapper,
        "class Heavy:\n    __dict__ = property(lambda self: log_reads.append(1))\nheavy = Heavy()\n",
    ]
    names = {"log_reads": []}
    for number, cell in enumerate(cells):
        name = f"<cell-{number}>"
        monkeypatch.setitem(linecache.cache, name, (len(cell), None, cell.splitlines(True), name))
        exec(compile(cell, name, "exec"), names)
    report = check(names["solve"], boards=0, fix=True)
    diagnosis, cause = report.diagnosis, report.diagnosis.cause
    assert (diagnosis.kind, diagnosis.file, diagnosis.line) == ("fish_move", "<cell-2>", 17)
    assert (cause.file, cause.line, cause.proven) == ("<cell-2>", 17, True)
    assert diagnosis.fix.diff.startswith("--- a/<cell-2>\n+++ b/<cell-2>\n@@ -14,7 +14,7 @@")
    assert ((tmp_path / "log").read_text(), names["log_reads"]) == ("ran\n", [])


def test_pytest_shows_the_whole_report(tmp_path):
    test = "from teen_shark import check\ndef test_it():\n    assert check(lambda p: p[0][0], boards=0).ok"
    command = [sys.executable, "-m", "pytest", "-p", "no:xdist", write(tmp_path, "test_mine.py", test)]
    output = subprocess.run(command, capture_output=True, encoding="utf-8", cwd=tmp_path, timeout=60).stdout
    assert re.search(r"where False = <Report WA, .* Expected \d+, printed \d+", output)
    assert re.search(r"- teen-shark -+\nWA wrong answer(.*\n)+The simplest board", output)
