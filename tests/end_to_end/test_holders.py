"""However a program holds its board, it gets the same report as its plain twin."""

import functools
import re
import subprocess
import tempfile
from pathlib import Path

import pytest

from following import findings_of
from holders import HOLDERS, NEW_JAVA, SKIPS_A_FISH, source_of
from programs import edited, program
from support import SAMPLES, require_tool
from teen_shark import check
from teen_shark._judge.runners.process import ProcessRunner
from teen_shark._languages.java.building import find_jdk

pytestmark = pytest.mark.usefixtures("no_sanitizer")

_ON_EVERY_TOOLCHAIN = ("constexpr in a struct", "two bases, one a template", "a nested class's statics")
_IN_THE_QUICK_RUN = ("class attributes", "a member with no name")


def findings(folder, name, holder):
    """What the referee says, with each line as a number of lines from the loop over the fish."""
    source = source_of(name, holder)
    loop = next(number for number, line in enumerate(source.split("\n"), 1) if SKIPS_A_FISH.search(line))
    found = findings_of(program(folder, name, source), SAMPLES[2])
    return found.stages, [
        (each.rule, each.count, each.chances, each.place.line - loop) for each in found.faults
    ]


@functools.cache
def plain_findings(name):
    with tempfile.TemporaryDirectory() as folder:
        stages, faults = findings(Path(folder), name, HOLDERS[name]["plain"])
    assert [rule for rule, *_ in faults] == ["turn_not_kept", "skipped"]
    return stages, faults


def each_holder():
    for name, holders in HOLDERS.items():
        for title in list(holders)[1:]:
            marks = [] if title in _IN_THE_QUICK_RUN else [pytest.mark.slow]
            if title in _ON_EVERY_TOOLCHAIN:
                marks.append(pytest.mark.toolchain)
            yield pytest.param(name, title, marks=marks)


@pytest.mark.parametrize(("name", "title"), list(each_holder()))
def test_the_faults_are_those_of_the_plain_twin(tmp_path, name, title):
    assert findings(tmp_path, name, HOLDERS[name][title]) == plain_findings(name)


def assert_cause_is_proven(folder, name, holder):
    path = program(folder, name, source_of(name, holder, keeps_turns=True))
    (cause,) = check(path, boards=SAMPLES).diagnosis.causes
    assert cause.proven
    assert SKIPS_A_FISH.search(cause.source)


@pytest.mark.slow
@pytest.mark.parametrize(
    "title",
    [
        "a constexpr function",
        "constexpr for a length",
        pytest.param("the moves in a constexpr method", marks=pytest.mark.toolchain),
    ],
)
def test_constexpr_does_not_hide_the_cause(tmp_path, title):
    assert_cause_is_proven(tmp_path, "main.cpp", HOLDERS["main.cpp"][title])


@pytest.fixture
def jdk_25():
    """Most JDKs are older, so only one of the runs of `scripts/test_toolchains.sh` gets past this."""
    require_tool("javac")
    said = subprocess.run([find_jdk()[0], "-version"], capture_output=True, text=True)
    if int(re.search(r"javac (\d+)", said.stdout + said.stderr)[1]) < 25:
        pytest.skip("this JDK is older than 25")


@pytest.mark.slow
@pytest.mark.toolchain
@pytest.mark.usefixtures("jdk_25")
class TestJdk25:
    @pytest.mark.parametrize("title", NEW_JAVA)
    def test_the_faults_are_those_of_the_plain_twin(self, tmp_path, title):
        assert findings(tmp_path, "Main.java", NEW_JAVA[title]) == plain_findings("Main.java")

    def test_the_cause_is_proven(self, tmp_path):
        assert_cause_is_proven(tmp_path, "Main.java", NEW_JAVA["no class"])

    def test_a_right_program_that_uses_the_class_io_stays_in_its_batch(self, tmp_path, monkeypatch):
        source = edited(source_of("Main.java", NEW_JAVA["no class"], keeps_turns=True), "k < 16", "k <= 16")
        source = edited(edited(source, "Given.in.nextInt()", "next()"), "System.out", "IO")
        reading = """
StringTokenizer words = new StringTokenizer("");
int next() {
    if (!words.hasMoreTokens()) words = new StringTokenizer(IO.readln());
    return Integer.parseInt(words.nextToken());
}"""
        monkeypatch.setattr(ProcessRunner, "distrust", lambda *_: pytest.fail("the batch was given up"))
        assert check(program(tmp_path, "Main.java", source + reading), boards=0).ok
