"""A study group's folder."""

import csv
import io
import json
import os
import re
import unicodedata
from pathlib import Path
from urllib.parse import unquote

import pytest

from programs import JAVA, JAVASCRIPT, PLAIN, WRONG, C, edited, program, write
from support import DATA, EXAMPLES, cli
from teen_shark import UsageError
from teen_shark._cli.saving import PageFolder, require_free_for_table, write_table
from teen_shark._judge.roster import RosterEntry, read_folder
from teen_shark._messages import InLanguage
from teen_shark._report.pages import SIGNATURE
from teen_shark._report.table import TableRow, as_csv

SAMPLE = EXAMPLES / "sample2.txt"
C_MAIN = C[C.index("int main") :]
# Each has its programs and its helpers.
FOLDERS = {
    "python": (
        {
            "main.py": "import os, util\nfrom lib import moves as shark",
            "shark.py": PLAIN,
            "copy.py": "import copy",
        },
        {"util.py": "from deep.er import x", "deep/er.py": "", "lib/moves.py": "", "lib/__init__.py": ""},
    ),
    "python, a solution and its test": (
        {"solution.py": (EXAMPLES / "plain_solver.py").read_text("utf-8"), "test.py": "import solution"},
        {},
    ),
    "python, a circle": ({"a.py": "import b", "b.py": "import a"}, {}),
    "c": (
        {
            "main.c": '#include "search.h"\n#include "table.c"\n' + C_MAIN,
            "unfinished.c": "int dfs() { if (1) {} }",
        },
        {"search.h": "int eat(int *, int);", "search.c": C.removesuffix(C_MAIN), "table.c": "int table[8];"},
    ),
    "java": (
        {
            "Main.java": JAVA + "class Shark { Fish fish; Other o; }",
            "Shark.java": "class Shark {}",
            "Other.java": JAVA,
        },
        {"Fish.java": "class Fish {}"},
    ),
    "javascript": (
        {"main.js": 'require("./lib"); import "./moves.mjs"; const shark = 1', "shark.js": JAVASCRIPT},
        {"lib/index.js": 'require("../table")', "table.js": "", "moves.mjs": ""},
    ),
}


@pytest.mark.parametrize("case", FOLDERS)
def test_helpers_are_no_programs(tmp_path, case):
    programs, helpers = FOLDERS[case]
    for name, text in (programs | helpers).items():
        write(tmp_path, name, text)
    entries, skipped = read_folder(tmp_path)
    assert {entry.name for entry in entries} == set(programs)
    assert skipped == {str(tmp_path / name): "helper" for name in helpers}


def test_a_flat_folder_of_solutions_has_no_helpers():
    entries, skipped = read_folder(DATA / "learners")
    assert len(entries) > 40
    assert "helper" not in skipped.values()


def test_nobody_vanishes(tmp_path):
    for name in (
        "10/a.py",
        "2/src/deep/a.cpp",
        "kim/풀이.hwp",
        ".git/x.py",
        "2/env/pyvenv.cfg",
        "2/env/x.py",
        "lee.zip",
    ):
        write(tmp_path, name, "")
    write(tmp_path, unicodedata.normalize("NFD", "박/a.js"), "")
    (tmp_path / "empty").mkdir()
    (tmp_path / "10" / "loop").symlink_to(tmp_path)
    (tmp_path / "gone.py").symlink_to(tmp_path / "nowhere")
    entries, skipped = read_folder(tmp_path)
    assert [each[1:] for each in entries] == [
        ("2/src/deep/a.cpp", "2", True),
        ("10/a.py", "10", True),
        ("empty/", "empty", False),
        ("kim/", "kim", False),
        ("박/a.js", "박", True),
    ]
    others, tooling = ["gone.py", "kim/풀이.hwp", "lee.zip"], [".git", "2/env"]
    assert {os.path.relpath(path, tmp_path): why for path, why in skipped.items()} == (
        dict.fromkeys(others, "other") | dict.fromkeys(tooling, "tooling")
    )


def test_a_folder_that_cannot_be_read_is_named(tmp_path, monkeypatch):
    def listing(folder, real=Path.iterdir):
        if folder.name == "locked":
            raise PermissionError
        return real(folder)

    write(tmp_path, "locked/a.py", "")
    monkeypatch.setattr(Path, "iterdir", listing)
    entries, skipped = read_folder(tmp_path)
    assert ([each.name for each in entries], [*skipped.values()]) == (["locked/"], ["unreadable"])


def test_a_folder_gives_a_table_a_sheet_and_pages(tmp_path):
    write(tmp_path, "가나/main.py", "import util")
    write(tmp_path, "가나/util.py", PLAIN)
    write(tmp_path, "=1+1/<i>#.py", WRONG.read_text("utf-8"))
    write(tmp_path, "random.py", "def")
    write(tmp_path, "none/notes.txt", "")
    program(tmp_path, "flood/a.c", '#include <stdio.h>\nint main() { for (;;) printf("%999d", 1); }')
    write(tmp_path, "rude/a.py", "import os\nos.kill(os.getppid(), 9)")
    write(tmp_path, "pages/notes.html", "mine")
    result = cli("check", ".", "--input", SAMPLE, "--csv", "table.csv", "--out", "pages", cwd=tmp_path)
    lines = result.stdout.splitlines()
    assert [re.split("  +", line)[:2] for line in lines[1:7]] == [
        ["=1+1/<i>#.py", "WA wrong answer"],
        ["flood/a.c", "OLE output limit exceeded"],
        ["none/", "nothing to check"],
        ["random.py", "CE compile error"],
        ["rude/a.py", "not checked"],
        ["가나/main.py", "AC accepted"],
    ]
    assert re.search(r"a fish's move +=1\+1/<i>#\.py:25 +0\.\d{3}$", lines[1])
    assert lines[6].index("AC") == lines[4].index("CE") - 2  # two wide characters
    assert re.search(r"uses them: 가나/util\.py\n.*: none/notes\.txt\n1 of 5 passed", result.stdout)
    assert result.returncode == 2

    saved = (tmp_path / "table.csv").read_bytes()
    header, *rows = csv.reader(io.StringIO(saved.decode("utf-8-sig")))
    assert saved.startswith(b"\xef\xbb\xbfPerson,Program,Verdict,Kind,Place,Time (s),Detail\r\n")
    assert [row[0] for row in rows] == ["'=1+1", "flood", "none", "", "rude", "가나"]
    assert rows[0][header.index("Place")] == "'=1+1/<i>#.py:25"

    index = (tmp_path / "pages" / "index.html").read_text("utf-8")
    links = [unquote(link) for link in re.findall(r'<a href="([^"]+)"', index)]
    assert {path.name for path in (tmp_path / "pages").iterdir()} == {*links, "index.html", "notes.html"}
    assert (len(links), "<i>" in index) == (3, False)
    assert re.findall("<h2>(.*?) ", index) == ["A", "OLE", "CE", "Nothing", "Not", "AC"]
    assert "wrong answer" in (tmp_path / "pages" / links[0]).read_text("utf-8")


@pytest.mark.slow
def test_json_stays_a_list_of_reports(tmp_path):
    write(tmp_path, "a/main.py", PLAIN)
    write(tmp_path, "b/main.txt", PLAIN)
    result = cli("check", ".", "--input", SAMPLE, "--json", "--lang", "ko", cwd=tmp_path)
    assert [(each["program"], each["verdict"]) for each in json.loads(result.stdout)] == [("a/main.py", "AC")]
    assert (result.returncode, result.stderr.splitlines()[0]) == (0, "b/: 검사할 프로그램 없음")
    result = cli("check", "b", cwd=tmp_path)
    assert (result.returncode, "b/main.txt" in result.stdout) == (2, True)


@pytest.mark.parametrize(
    ("name", "cell"),
    [(name, f"'{name}") for name in ("=1+1", "+82", "-x", "@a", " =1", "007", "3-1", "1e5", "202312345678")]
    + [(name, name) for name in ("김철수", "20231234", 'a,"b"', "e", "1조")]
    + [("\r=1", "\\r=1")],
)
def test_names_stay_text_in_a_spreadsheet(name, cell):
    assert list(csv.reader(io.StringIO(as_csv([TableRow(RosterEntry("", "", name))]))))[1][0] == cell


def test_the_table_may_go_into_the_folder_that_out_makes(tmp_path):
    write(tmp_path, "main.py", "print(")
    assert cli("check", "main.py", "--out", "new/pages", "--csv", "new/r.csv", cwd=tmp_path).returncode == 1
    assert cli("check", "main.py", "--out", "other", "--csv", "other/r.csv", cwd=tmp_path).returncode == 1
    assert all("main.py" in (tmp_path / name / "r.csv").read_text("utf-8") for name in ("new", "other"))
    refused = cli("check", "main.py", "--out", "third", "--csv", "third/below/r.csv", cwd=tmp_path)
    assert (refused.returncode, refused.stdout, (tmp_path / "third").exists()) == (2, "", False)


def test_a_table_replaces_only_a_table(tmp_path):
    with InLanguage("ko"):
        write_table(path := tmp_path / "결과.csv", as_csv([]))
    write_table(path, as_csv([]))
    marked = edited(path.read_text("utf-8"), "Detail", "Detail,Mark")
    for text in marked, PLAIN, "\n" + PLAIN:
        with pytest.raises(UsageError, match="not a table that teen-shark wrote"):
            require_free_for_table(write(tmp_path, path.name, text))
    with pytest.raises(FileNotFoundError):
        require_free_for_table(tmp_path / "absent" / "a.csv")


def test_pages_replace_only_their_own(tmp_path):
    def written(*titles):
        folder = PageFolder(tmp_path)
        names = [folder.add(title, f"{SIGNATURE}{title}") for title in titles]
        folder.finish(f"{SIGNATURE}index")
        return names

    assert written("kim/a.py", "KIM/a.py", "index", "../lee.c") == [
        "kim_a.py.html",
        "KIM_a.py-2.html",
        "index-2.html",
        "lee.c.html",
    ]
    (tmp_path / "lee.c.html").rename(tmp_path / "kept.html")
    write(tmp_path, "park.c.html", f"{SIGNATURE}from --html")
    assert written("park.c", "kim/a.py") == ["park.c-2.html", "kim_a.py.html"]
    assert {path.stem for path in tmp_path.iterdir()} == {"index", "kept", "park.c", "park.c-2", "kim_a.py"}
    write(tmp_path, "index.html", "my site")
    with pytest.raises(UsageError, match=r"index\.html is there already"):
        PageFolder(tmp_path)
