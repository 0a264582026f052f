"""Changed copies of a program cannot reach the user's files, whether or not the system can confine them."""

import importlib.util
import socket
import sys

import pytest

from programs import CPP, JAVA, JAVASCRIPT, PLAIN, C, edited, program, write
from support import SAMPLES, require
from teen_shark import _core, check
from teen_shark._diagnose.source.analysis import SourceAnalysis
from teen_shark._languages.loading import load_program
from teen_shark._languages.python.dialect import PythonDialect
from teen_shark._languages.syntax.splices import spliced
from teen_shark._process import workspace
from teen_shark._repair.candidates import candidates, still_harmless
from teen_shark._repair.editable import NotEditable, require_harmless

pytestmark = pytest.mark.usefixtures("short_time_limit", "no_sanitizer")
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no confinement")

RIGHT = {"main.py": PLAIN, "main.c": C, "main.cpp": CPP, "Main.java": JAVA, "main.js": JAVASCRIPT}
FAULTS = {".py": ("range(1, 17)", "range(1, 16)"), ".c": ("fish <= 16", "fish < 16")}


def can_confine():
    scratch = workspace.Workspace()
    try:
        return scratch.can_confine
    finally:
        scratch.close()


@pytest.fixture
def confined():
    require(can_confine(), "this system cannot confine a process")


@pytest.fixture
def unconfined(monkeypatch):
    monkeypatch.setenv("TEEN_SHARK_PORTABLE", "1")


@pytest.fixture
def notes(tmp_path):
    return write(tmp_path / "documents", "notes.md", "my notes")


def faulty(name):
    """One edit mends it: the last fish never moves."""
    return edited(RIGHT[name], *FAULTS[".py" if name.endswith(".py") else ".c"])


def removing_once_mended(name, notes):
    """A faulty program that removes `notes` as soon as fish 16 moves, which every repair makes it do."""
    path = f'"{notes.as_posix()}"'
    if name.endswith(".py"):
        loop = "for number in range(1, 16):\n"
        removal = f"        if number == 16: os.path.exists({path}) and remove({path})\n"
        helper = "import os\ndef remove(path):\n    try: os.remove(path)\n    except OSError: pass\n"
        return helper + edited(faulty(name), loop, loop + removal)
    removal = {
        "Main.java": f"new java.io.File({path}).delete();",
        "main.js": f'try {{ require("fs").unlinkSync({path}); }} catch {{}}',
    }.get(name, f"remove({path});")
    return edited(faulty(name), "/* after a fish */", f"if (fish == 16) {removal}")


@pytest.mark.slow
@pytest.mark.usefixtures("confined")
@pytest.mark.parametrize("name", RIGHT)
def test_a_confined_copy_is_repaired_and_removes_nothing(tmp_path, notes, name):
    diagnosis = check(program(tmp_path, name, removing_once_mended(name, notes)), boards=0, seed=1).diagnosis
    assert (diagnosis.kind, diagnosis.cause.proven) == ("fish_move", True)
    assert notes.read_text() == "my notes"


@pytest.mark.slow
@pytest.mark.usefixtures("unconfined")
@pytest.mark.parametrize("name", RIGHT)
def test_without_confinement_a_program_that_can_remove_is_not_edited(tmp_path, notes, name):
    report = check(program(tmp_path, name, removing_once_mended(name, notes)), boards=SAMPLES, fix=True)
    diagnosis = report.diagnosis
    assert (report.verdict, diagnosis.kind, diagnosis.evidence) == ("WA", "fish_move", "traced")
    assert (diagnosis.cause.proven, diagnosis.fix) == (False, None)
    assert diagnosis.why[0].startswith("No repair was tried")
    assert f"{name}:" in diagnosis.why[0]
    assert notes.read_text() == "my notes"


@pytest.mark.slow
@pytest.mark.usefixtures("unconfined")
@pytest.mark.parametrize("name", RIGHT)
def test_without_confinement_a_harmless_program_is_repaired(tmp_path, name):
    assert check(program(tmp_path, name, faulty(name)), boards=SAMPLES).diagnosis.cause.proven


def function_in(tmp_path, source):
    path = write(tmp_path, "solution.py", source.partition("numbers = [int")[0])
    specification = importlib.util.spec_from_file_location("solution", path)
    specification.loader.exec_module(module := importlib.util.module_from_spec(specification))
    return module.solve


@pytest.mark.slow
@pytest.mark.parametrize(
    ("system", "can_remove", "is_proven"),
    [("confined", True, True), ("unconfined", True, False), ("unconfined", False, True)],
)
def test_a_function_that_is_copied_into_a_script(tmp_path, notes, request, system, can_remove, is_proven):
    request.getfixturevalue(system)
    source = removing_once_mended("main.py", notes) if can_remove else faulty("main.py")
    diagnosis = check(function_in(tmp_path, source), boards=0, seed=1).diagnosis
    assert (diagnosis.kind, diagnosis.cause.proven) == ("fish_move", is_proven)
    assert is_proven or "`remove` at" in diagnosis.why[0]
    assert notes.read_text() == "my notes"


@pytest.mark.parametrize("system", ["confined", "unconfined"])
def test_the_script_itself_is_a_changed_copy(tmp_path, notes, request, system):
    """It leaves out the statement that turns the flag off."""
    request.getfixturevalue(system)
    first = "import os\nFLAGS = {'tidy': True}\nFLAGS.clear()\n"
    tidying = f"    if FLAGS: os.remove({str(notes)!r})\n    best = 0\n"
    solve = function_in(tmp_path, first + edited(faulty("main.py"), "    best = 0\n", tidying))
    assert check(solve, boards=SAMPLES).diagnosis.kind == "fish_move"
    assert notes.read_text() == "my notes"


@pytest.mark.slow
@pytest.mark.usefixtures("confined")
@pytest.mark.parametrize(
    "harm",
    [
        "open(NOTES, 'w')",
        "open(NOTES + '.new', 'w')",
        "os.truncate(NOTES, 0)",
        "os.replace(NOTES, 'moved')",
        "os.system(f'rm {NOTES} 2>/dev/null')",
        "os.link(NOTES, 'link'); open('link', 'w')",
        "os.chmod(NOTES, 0)",
        "os.fchmod(os.open(NOTES, os.O_RDONLY), 0)",
        "os.chown(NOTES, os.getuid(), os.getgid())",
        "os.utime(NOTES, (0, 0))",
        "os.system(f'touch {NOTES} 2>/dev/null; chmod 0 {NOTES} 2>/dev/null')",
        "hasattr(os, 'setxattr') and os.setxattr(NOTES, 'user.note', b'new')",
        # The check itself empties that file before the next run.
        "os.remove('../../../../stderr'); os.symlink(NOTES, '../../../../stderr')",
    ],
    ids=lambda harm: harm[:16],
)
def test_no_way_of_changing_a_file_is_left(tmp_path, notes, harm):
    first = f"import os\nNOTES = {str(notes)!r}\n"
    if_edited = f"if hasattr(__builtins__, 'teen_shark_fuel'):\n try: {harm}\n except OSError: pass\n"
    path = write(tmp_path, "main.py", first + if_edited + faulty("main.py"))
    changed_at = notes.stat().st_ctime_ns  # which any change of a mode, an owner or a time moves on
    assert check(path, boards=SAMPLES).diagnosis.cause.proven
    assert notes.stat().st_ctime_ns == changed_at
    assert (list(notes.parent.iterdir()), notes.read_text()) == ([notes], "my notes")


@pytest.mark.slow
@pytest.mark.usefixtures("confined")
@pytest.mark.parametrize("kind", [socket.SOCK_STREAM, socket.SOCK_DGRAM], ids=["tcp", "udp"])
def test_a_copy_cannot_use_the_network(tmp_path, kind):
    with socket.socket(type=kind) as listener:
        listener.bind(("127.0.0.1", 0))
        listener.setblocking(False)
        if kind == socket.SOCK_STREAM:
            listener.listen()
        sending = (
            f"line = socket.socket(type={kind}); line.connect({listener.getsockname()}); line.send(b'1')"
        )
        if_edited = f"if hasattr(__builtins__, 'teen_shark_fuel'):\n try: {sending}\n except OSError: pass\n"
        path = write(tmp_path, "main.py", "import socket\n" + if_edited + faulty("main.py"))
        assert check(path, boards=SAMPLES).diagnosis.cause.proven
        with pytest.raises(BlockingIOError):
            listener.accept() if kind == socket.SOCK_STREAM else listener.recv(1)


@posix_only
@pytest.mark.parametrize("left_open", ["", "chmod", "fchmod", "chown", "utime", "connect", "sendto"])
def test_the_probe_notices_each_thing_that_is_left_open(tmp_path, monkeypatch, left_open):
    """The stand-in confines nothing, and has Python refuse all else that the probe tries."""
    refusing = f"""
import runpy, socket
def refuse(*_): raise PermissionError
def reading_only(path, flags, opens=os.open): return refuse() if flags else opens(path, flags)
os.open, os.spawnv = reading_only, lambda *_: 0
for name in "truncate link symlink rename remove mkdir rmdir chmod fchmod chown utime connect sendto".split():
    if name != {left_open!r}: setattr(os if hasattr(os, name) else socket.socket, name, refuse)
sys.argv = command[3:]
runpy.run_path(command[3], run_name="__main__")"""
    sandbox_exec(tmp_path, monkeypatch, refusing)
    assert can_confine() == (not left_open)


@pytest.mark.slow
@pytest.mark.usefixtures("confined")
def test_a_recorded_copy_is_confined_too(tmp_path, notes):
    if_recorded = f'if (globalThis.teenSharkRecorder) try {{ require("fs").rmSync("{notes}"); }} catch {{}}\n'
    diagnosis = check(program(tmp_path, "main.js", if_recorded + faulty("main.js")), boards=SAMPLES).diagnosis
    assert (diagnosis.evidence, notes.read_text()) == ("traced", "my notes")


@pytest.mark.slow
@pytest.mark.usefixtures("confined")
@pytest.mark.parametrize(
    ("name", "logging"),
    [("main.py", "open({}, 'w').write('ran')"), ("main.js", "require('fs').writeFileSync({}, 'ran');")],
    ids=["python", "javascript"],
)
def test_the_unedited_program_keeps_its_rights(tmp_path, name, logging):
    log = tmp_path / "run.log"
    report = check(program(tmp_path, name, faulty(name) + logging.format(repr(str(log)))), boards=SAMPLES)
    assert (report.verdict, report.diagnosis.kind, report.diagnosis.evidence) == ("WA", "fish_move", "traced")
    assert "change files outside its working folder" in report.diagnosis.why[0]
    assert log.read_text() == "ran"


def test_a_path_that_is_cut_down_names_no_file_of_the_users(tmp_path):
    notes = write(tmp_path, "notes.txt", "my notes")
    (tmp_path / "old" / "logs").mkdir(parents=True)
    logging = f"open({tmp_path.as_posix() + '/'!r} + '/old/logs/notes.txt', 'w')\n"
    assert check(write(tmp_path / "code", "main.py", logging + PLAIN), boards=SAMPLES).ok
    assert notes.read_text() == "my notes"


def test_a_table_is_found_by_a_path_that_is_cut_down(tmp_path):
    table = write(tmp_path, "table.txt", "0")
    source = edited(PLAIN, "print(answer)", f"print(answer + int(open({table.as_posix()!r}).read()))")
    assert check(write(tmp_path, "main.py", source), boards=SAMPLES).ok


def sandbox_exec(tmp_path, monkeypatch, action):
    """Stands in for the program of macOS, and runs `action` where that would apply the profile."""
    stand_in = f"""#!{sys.executable}
import os, sys
sys.path.append({_core.__file__.rpartition("/")[0]!r})
import _core
_, define, folder, option, profile, *command = sys.argv
assert (define, option, folder[:7]) == ("-D", "-p", "FOLDER=") and '(param "FOLDER")' in profile
{action}
os.execv(command[0], command)"""
    (path := write(tmp_path, "sandbox-exec", stand_in)).chmod(0o755)
    monkeypatch.setattr("teen_shark._process.posix._SANDBOX_EXEC", str(path))


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="the stand-in uses Landlock")
@pytest.mark.usefixtures("confined")
def test_macos_confines_through_its_own_program(tmp_path, monkeypatch, notes):
    sandbox_exec(tmp_path, monkeypatch, "_core.confine(folder[7:])")
    path = write(tmp_path, "main.py", removing_once_mended("main.py", notes))
    assert check(path, boards=SAMPLES).diagnosis.cause.proven
    assert notes.read_text() == "my notes"


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("action", ["pass", "sys.exit(65)", "_core.confine('/no/such/folder')"])
def test_a_confinement_that_fails_its_probe_is_not_relied_on(tmp_path, monkeypatch, notes, action):
    sandbox_exec(tmp_path, monkeypatch, action)
    diagnosis = check(write(tmp_path, "main.py", removing_once_mended("main.py", notes)), boards=0).diagnosis
    assert diagnosis.why[0].startswith("No repair was tried")
    assert notes.read_text() == "my notes"


@posix_only
def test_a_kernel_without_landlock_is_not_relied_on(tmp_path, monkeypatch):
    monkeypatch.setattr("teen_shark._process.posix.extension_path", str(tmp_path / "absent.so"))
    monkeypatch.setattr("teen_shark._process.posix._SANDBOX_EXEC", None)
    assert not can_confine()


def refusal(tmp_path, files):
    paths = [write(tmp_path, name, source) for name, source in files.items()]
    try:
        require_harmless(load_program(paths[0]))
    except NotEditable as reason:
        return str(reason).split("`")[1]
    return None


def java(statements, first=""):
    return f"{first} class Main {{ void run() throws Exception {{ {statements} }} }}"


@pytest.mark.parametrize(
    ("name", "source", "refused"),
    [
        ("a.py", "import sys\nsys.stdin = open('in.txt', 'r', encoding='utf-8')  # open it", None),
        ("a.py", "from collections import deque\nfrom copy import *\ndir = deque([1]).remove(1)", None),
        ("a.py", "import os.path, sys\nopen(os.path.join(os.path.dirname(__file__), 'in.txt'))", None),
        ("a.py", "open(name, mode)", "open"),
        ("a.py", "open(*arguments)", "open"),
        ("a.py", "print(f\"{open('log', 'a')}\")", "open"),
        ("a.py", "save = open", "open"),
        ("a.py", "import shutil as helper", "shutil"),
        ("a.py", "import os as o\no.unlink(name)", "unlink"),
        ("a.py", "from os import remove as eat", "remove"),
        ("a.py", "from os import *", "os.*"),
        ("a.py", "import sys\nsys.modules['os']", "modules"),
        ("a.py", "import random\nrandom._os", "_os"),
        ("a.py", "import numpy", "numpy"),
        ("a.py", "import socket", "socket"),
        ("a.py", "import os\nos.chmod(name, 0)", "chmod"),
        ("a.py", "eval(text)", "eval"),
        ("a.py", "__import__('os')", "__import__"),
        ("a.c", '#include <stdio.h>\nint main() { freopen("in.txt", "r", stdin); /* remove */ }', None),
        ("a.c", 'int main() { freopen("out.txt", "w", stdout); system("pause"); }', None),
        ("a.c", 'int main() { freopen("/out.log", "w", stdout); }', "freopen"),
        ("a.c", 'int main() { fopen("in.txt", "r+"); }', "fopen"),
        ("a.c", "int main() { rmdir(0); }", "rmdir"),
        ("a.c", "int rmdir(const char *); int main() { rmdir(0); }", "rmdir"),
        ("a.c", "#define TIDY rmdir(0)\nint main() {}", "rmdir"),
        ("a.c", "#include <unistd.h>", "<unistd.h>"),
        ("a.c", '#include "elsewhere.h"', '"elsewhere.h"'),
        ("a.cpp", "#include <list>\nint main() { std::list<int> fish; fish.remove(1); }", None),
        ("a.cpp", 'void remove(int fish) {}\nint main() { remove("notes"); }', "remove"),
        ("a.cpp", '#include <bits/stdc++.h>\nint main() { std::ofstream log("log"); }', "ofstream"),
        ("a.cpp", "int main() { std::filesystem::remove_all(0); }", "filesystem"),
        (
            "A.java",
            java('new Scanner(new File("in")); new PrintWriter(System.out);', "import java.io.File;"),
            None,
        ),
        ("A.java", java('new File("notes").delete();'), "File"),
        ("A.java", java('new PrintWriter("notes");'), "PrintWriter"),
        ("A.java", java('new java.io.FileWriter("notes");'), "FileWriter"),
        ("A.java", java("java.nio.file.Files.delete(null);"), "Files"),
        ("A.java", java('Runtime.getRuntime().exec("rm");'), "Runtime"),
        ("A.java", java("delete(null);", "import static java.nio.file.Files.*;"), "Files"),
        ("A.java", java("other.main(null);"), "other"),
        ("A.java", java("new Socket(null, 0);"), "Socket"),
        ("A.java", java("IO.println(IO.readln());"), None),
        ("a.js", 'const fs = require("fs"); fs.readFileSync(process.platform ? 0 : "in", "utf8");', None),
        ("a.js", 'require("readline").createInterface(process.stdin).on("line", (line) => line);', None),
        ("a.mjs", 'import { readFileSync } from "node:fs"; readFileSync(0);', None),
        ("a.js", 'const fs = require("fs"); fs.rmSync("notes");', "fs"),
        ("a.js", 'const { rmSync } = require("fs");', '"fs"'),
        ("a.js", 'const files = require("fs");', '"fs"'),
        ("a.js", 'require("fs").readFileSync("notes", { flag: "w" });', "readFileSync"),
        ("a.js", 'require("child_process");', '"child_process"'),
        ("a.js", 'const name = "fs"; require(name);', "require"),
        ("a.js", 'process.chdir("/");', "process"),
        ("a.js", 'eval("1");', "eval"),
        ("a.js", "fetch(address);", "fetch"),
        ("a.mjs", 'import { rm } from "fs/promises";', '"fs/promises"'),
        ("a.mjs", 'await import("fs");', "import"),
    ],
    ids=lambda value: str(value)[-20:],
)
def test_what_is_known_to_be_harmless(tmp_path, name, source, refused):
    assert refusal(tmp_path, {name: source}) == refused


@pytest.mark.parametrize(
    ("files", "refused"),
    [
        ({"a.py": "import first", "first.py": "import second", "second.py": "import math"}, None),
        ({"a.py": "import first", "first.py": "import second", "second.py": "import shutil"}, "shutil"),
        ({"a.py": "from lib import tidy", "lib/__init__.py": "", "lib/tidy.py": "import shutil"}, "shutil"),
        ({"a.py": "import b", "b.py": "import shutil\nif __name__ == '__main__': input()"}, "b"),
        ({"a.py": "tidy = 1", "tidy.py": "import shutil"}, None),
        ({"a.c": '#include "b.h"', "b.h": "void tidy() { rmdir(0); }"}, "rmdir"),
        ({"a.c": "int main() { tidy(); }", "b.c": "void tidy() { rmdir(0); }"}, "rmdir"),
        ({"A.java": java("B.tidy();"), "B.java": "class B { FileWriter log; }"}, "FileWriter"),
        ({"a.js": 'require("./lib/b")', "lib/b.js": 'require("./c")', "lib/c.js": "eval(1)"}, "eval"),
    ],
    ids=range(9),
)
def test_helpers_count_if_they_are_used(tmp_path, files, refused):
    assert refusal(tmp_path, files) == refused


def test_no_edit_makes_a_harmless_call_harmful():
    text = "import sys\nsys.stdin = open('w', 'r')\nprint(len(sys.stdin.read()) + 1)\n"
    analysis = SourceAnalysis(PythonDialect(text))
    edits = list(candidates(analysis, lambda edit: edit.cost, set()))
    assert any("open('r', 'w')" in spliced(text, edit.splices) for edit in edits)
    kept = [spliced(text, edit.splices) for edit in still_harmless(iter(edits), analysis)]
    assert kept
    assert all("open('w', 'r')" in each or "open" not in each for each in kept)
