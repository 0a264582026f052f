"""Pages and tables are written whole, and a page holds no absolute path."""

import html
import os
import re
import subprocess
import sys

import pytest

from programs import PLAIN, WRONG, edited, program, write
from support import COMMAND, EXAMPLES, SAMPLES, cli
from teen_shark._report.pages.paths import without_folders

SAMPLE = EXAMPLES / "sample1.txt"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs resource limits and links")


def on_a_full_disk(*arguments, bytes_left):
    """Only the command's own last step meets the limit, so that a check can run before it."""
    script = f"""import resource, sys
from teen_shark._cli import files, main
write_whole = files.write_whole
def limited(contents):
    resource.setrlimit(resource.RLIMIT_FSIZE, ({bytes_left},) * 2)
    write_whole(contents)
files.write_whole = limited
sys.exit(main())"""
    command = [sys.executable, "-B", "-c", script, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=120)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("is_there_already", [False, True])
@pytest.mark.parametrize(
    "option", ["trace --html", "check --html", "check --csv", "check --out", "gen --out"]
)
def test_what_cannot_be_written_whole_is_not_written(tmp_path, option, is_there_already):
    command, flag = option.split()
    given = {
        "trace": [SAMPLE],
        "check": [write(tmp_path, "main.py", "print(0)"), "--input", SAMPLE],
        "gen": ["--seed", 1],
    }
    arguments = [command, *given[command], flag, tmp_path / "result"]
    if is_there_already:
        assert cli(*arguments).returncode in (0, 1)
    before = contents(tmp_path)
    result = on_a_full_disk(*arguments, bytes_left=20)
    assert (result.returncode, contents(tmp_path)) == (2, before)
    assert re.search(rf"teen-shark: {re.escape(str(tmp_path))}/result\S*: File too large", result.stderr)


@posix_only
def test_a_page_keeps_its_link_and_its_permissions(tmp_path):
    page, link = tmp_path / "page.html", tmp_path / "link.html"
    assert cli("trace", SAMPLE, "--html", page).returncode == 0
    page.chmod(0o600)
    link.symlink_to(page)
    before = page.read_bytes()
    assert cli("trace", EXAMPLES / "sample2.txt", "--html", link).returncode == 0
    assert (link.is_symlink(), page.stat().st_mode & 0o777, page.read_bytes() == before) == (
        True,
        0o600,
        False,
    )
    assert "<html" in subprocess.check_output([*COMMAND, "trace", SAMPLE, "--html", "/dev/stdout"], text=True)


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ('File "/home/kim/my code/main.py", line 3', 'File "main.py", line 3'),
        ("/usr/include/c++/12/bits/stl_algo.h:3: error and/or note", "stl_algo.h:3: error and/or note"),
        ("at f (file:///Users/kim/main.mjs:1:2)", "at f (main.mjs:1:2)"),
        ("at f (file:///C:/Users/kim/main.mjs:1:2)", "at f (main.mjs:1:2)"),
        (r'open("C:\\Users\\홍 길동\\input.txt")', 'open("input.txt")'),
        (r"check D:\study\main.py --replay '1 2 / 3 4'", "check main.py --replay '1 2 / 3 4'"),
        ("Skipped: /home/kim/study/.git/, /home/kim/study/a.zip", "Skipped: .git/, a.zip"),
        (r"\\school\kim\main.py:3", "main.py:3"),
        (r'printf("x:\t%d y:\n\n", x); puts("A:\nnext");', None),
        ('"/dev/stdin" a /b/ c, (a)/usr/2 </p> /* x */ // y', None),
        ("https://example.com/home/kim/a ../home/kim/a lib/home/a.py text.split(/\\s+/)", None),
    ],
)
def test_folders_are_cut_from_absolute_paths_only(text, shown):
    assert without_folders(text) == (shown or text)


def readable(page):
    return html.unescape(re.sub(r"</?span[^>]*>", "", page.read_text("utf-8")))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("main.py", "NOTES = r'FOLDER/notes.md'\n" + WRONG.read_text("utf-8")),
        ("main.py", edited(PLAIN, "print(answer)", "import json; json.loads(__file__)")),
        ("main.js", "require('./absent')"),
        ("main.cpp", "#include <set>\nstruct Fish {};\nint main() { std::set<Fish>().insert(Fish()); }"),
    ],
    ids=["cause", "traceback", "stack", "compiler"],
)
def test_a_page_holds_no_absolute_path(tmp_path, name, source):
    folder = tmp_path / "홍 길동" / "my study"
    path = program(folder, name, source.replace("FOLDER", str(folder)))
    assert cli("check", path, "--replay", SAMPLES[2], "--html", tmp_path / "page.html").returncode == 1
    page = readable(tmp_path / "page.html")
    assert name in page
    for secret in "길동", "study", tmp_path.name, os.path.dirname(os.__file__), "/usr/", "/teen-shark-":
        assert secret not in page


@pytest.mark.slow
def test_a_groups_pages_hold_no_absolute_path(tmp_path):
    folder = tmp_path / "홍 길동"
    for person in "kim", "lee":
        write(folder, f"{person}/main.py", "print(0)")
    write(folder, "kim/notes.zip", "")
    arguments = folder / "kim", folder / "lee", folder / "absent.py", "--input", SAMPLE
    assert cli("check", *arguments, "--out", tmp_path / "out").returncode == 2
    pages = {page.name: readable(page) for page in (tmp_path / "out").iterdir()}
    assert set(pages) == {"index.html", "kim_main.py.html", "lee_main.py.html"}
    assert [name for name, page in pages.items() if "길동" in page or tmp_path.name in page] == []
