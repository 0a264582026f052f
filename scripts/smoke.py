"""Uses an installed teen_shark as a learner would. It needs nothing else, so it runs on any platform.

With `--compilers`, it also checks programs in C, C++, Java and JavaScript. With `--clang`, it checks those
in C and C++, and fails unless Clang has compiled them.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

import teen_shark

EXAMPLES = Path(__file__).resolve().parents[1] / "examples"


def run(*arguments: str | Path, status: int = 0) -> bytes:
    result = subprocess.run([sys.executable, "-m", "teen_shark", *arguments], input=b"", capture_output=True)
    assert result.returncode == status, result
    assert b"Traceback" not in result.stderr, result
    return result.stdout


def check_other_languages(folder: Path, *, with_clang: bool) -> None:
    cpp = (EXAMPLES / "plain_solver.cpp").read_text("utf-8")
    programs = {
        "상어.cpp": (cpp, "AC"),
        "stack.c": ("int main() { volatile char big[20 << 20]; big[0] = 1; return big[0] - 1; }", "WA"),
        "crash.c": ('#include <stdio.h>\nint main() { puts("so far"); return *(volatile int *)0; }', "RE"),
        "flood.c": ('#include <stdio.h>\nint main() { for (;;) printf("%999d", 1); }', "OLE"),
        "near.cpp": (cpp.replace("<= 16", "< 16"), "WA"),
        "상어.java": ((EXAMPLES / "PlainSolver.java").read_text("utf-8"), "AC"),
        "상어.js": ((EXAMPLES / "plain_solver.js").read_text("utf-8"), "AC"),
    }
    for name, (source, verdict) in programs.items():
        if with_clang and not name.endswith((".c", ".cpp")):
            continue
        (folder / name).write_text(source, "utf-8")
        boards = (
            ["--boards", "0"]
            if verdict == "AC" or name == "near.cpp"
            else ["--input", str(EXAMPLES / "sample1.txt")]
        )
        report = json.loads(run("check", folder / name, *boards, "--json", status=int(verdict != "AC")))
        assert report["verdict"] == verdict, report
        if with_clang:
            assert any(note["id"] == "compiler" and "clang" in note["text"] for note in report["notes"]), (
                report
            )
        if name == "near.cpp":
            assert report["diagnosis"]["cause"]["proven"], report
        if verdict == "RE":
            assert "so far" in report["failure"]["output"], report
            assert report["failure"]["signal"], report
        print(Path(name).suffix, verdict, "as expected")


def check_confinement(folder: Path) -> None:
    """Checks a program that removes a file once it is mended. Only a confined copy can prove its cause."""
    (notes := folder / "notes.md").write_text("kept")
    loop = "for number in range(1, 16):\n"
    removal = f"        with suppress(OSError): number == 16 and os.remove({str(notes)!r})\n"
    source = (
        (EXAMPLES / "plain_solver.py")
        .read_text("utf-8")
        .replace("for number in range(1, 17):\n", loop + removal)
    )
    (program := folder / "removes.py").write_text(
        f"import os\nfrom contextlib import suppress\n{source}", "utf-8"
    )
    report = json.loads(run("check", program, "--boards", "0", "--json", status=1))
    is_confined = sys.platform != "win32"
    assert report["diagnosis"]["cause"]["proven"] == is_confined, report
    assert notes.read_text() == "kept"
    print("copies are confined" if is_confined else "a program that can remove files is not edited")


def main() -> None:
    sample = EXAMPLES / "sample1.txt"
    print(run("--version").decode().strip(), "on", sys.platform, sys.version.split()[0])
    boards = teen_shark.random_boards(20_000, seed=1)
    assert teen_shark.solve_many(boards) == [teen_shark.solve(board) for board in boards]
    assert teen_shark.solve_many(boards[:3]) == [74, 64, 30]
    assert run("solve", sample).split() == [b"33"]
    assert b"7 + 15 + 11 = 33" in run("trace", sample, "--lang", "ko")

    with tempfile.TemporaryDirectory(prefix="청소년 상어 ") as folder:
        os.environ.update(dict.fromkeys(["TMPDIR", "TEMP", "TMP"], folder))
        sources = {
            "AC": (EXAMPLES / "plain_solver.py").read_bytes(),
            "WA": (EXAMPLES / "wrong_solution.py").read_bytes(),
            "TLE": (EXAMPLES / "plain_solver.py").read_bytes().replace(b"% 8 + 1", b"% 8 + (number < 5)"),
        }
        for verdict, source in sources.items():
            (program := Path(folder) / f"내 풀이 {verdict}.py").write_bytes(source)
            given = ["--input", str(sample)] * (verdict == "TLE")
            report = json.loads(run("check", program, *given, "--json", status=int(verdict != "AC")))
            assert report["verdict"] == verdict, report
            if verdict == "WA":
                assert (report["diagnosis"]["kind"], report["diagnosis"]["line"]) == ("fish_move", 25), report
                assert report["diagnosis"]["cause"]["line"] == 25, report
                assert b"WA" in run(
                    "check", program, "--lang", "ko", "--html", Path(folder) / "반례.html", status=1
                )
            print(verdict, "as expected")
        table, pages = Path(folder, "결과.csv"), Path(folder, "반례")
        programs = [Path(folder, f"내 풀이 {verdict}.py") for verdict in ("AC", "TLE")]
        programs[1].write_text("print(0)")
        run("check", *programs, "--input", sample, "--csv", table, "--out", pages, status=1)
        assert [row.split(",")[2][:2] for row in table.read_text("utf-8-sig").splitlines()[1:]] == [
            "AC",
            "WA",
        ]
        assert len(list(pages.iterdir())) == 2
        check_confinement(Path(folder))
        if "--compilers" in sys.argv or "--clang" in sys.argv:
            check_other_languages(Path(folder), with_clang="--clang" in sys.argv)
        assert not list(Path(folder).glob("teen-shark-*"))


if __name__ == "__main__":
    main()
