"""Java."""

import os
import re
import shutil
import sys
import unicodedata
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ...._messages import say
from ...building import refuse_if_limited
from ...limits import MB, Limits, tight_ulimits
from ...program import Build, CompileError, Complaint, Language, Program, Workbench
from ...transcript import Legend
from ..tools import Toolchain

_JDK = Toolchain(
    "jdk",
    "EclipseAdoptium.Temurin.21.JDK",
    "brew install --cask temurin",
    "default-jdk",
    "java-latest-openjdk-devel",
    "jdk-openjdk",
)
_QUICK_START = ["-XX:+UseSerialGC", "-XX:-UsePerfData"]
_QUICK_COMPILER = "-XX:TieredStopAtLevel=1"  # slower code, sooner: not for runs that are timed
_JAVAC = [
    *(f"-J{option}" for option in [*_QUICK_START, _QUICK_COMPILER, "-Xmx1g", "-Duser.language=en"]),
    *["-g", "-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", "classes", "-d", "classes"],
    *["-Xmaxerrs", "9999", "-XDshould-stop.ifError=FLOW"],  # all at once, of the repairs that are tried
    "-XDstringConcat=inline",  # or each board would link every `+` anew
]
_JAVA = [
    *_QUICK_START,
    # The second size is for threads other than `main`, of which the machine has a dozen of its own.
    *["-Xss512m", "-XX:ThreadStackSize=65536"],
    # Since Java 9, an overflow of that stack would otherwise take gigabytes to report.
    *["-XX:+IgnoreUnrecognizedVMOptions", "-XX:StackReservedPages=0"],
    # The heap may outgrow the limit, as on the judge. A small nursery keeps garbage from counting.
    *["-Xms64m", "-Xmn32m", "-Xmx1920m"],
    *["-Dfile.encoding=UTF-8", "-Dstdout.encoding=UTF-8", "-Dstderr.encoding=UTF-8"],
    *["-DONLINE_JUDGE=1", "-DBOJ=1"],
]
_NOT_FOUND = re.compile(r"symbol: +(?:class|variable) ([\w$]+)|package ([\w.$]+) does not exist")
# These outlive a class loader.
_SHARED_BY_BOARDS = re.compile(r"addShutdownHook|\.setDefault")
_FRAME = re.compile(r"^\s+at (?!java\.|jdk\.|sun\.)\S+\((.+\.java):(\d+)\)", re.MULTILINE)
_EXCEPTION = re.compile(r'^(?:Exception in thread ".*?"|Caused by:) (?:java\.\w+\.)?(.*)', re.MULTILINE)
_PRINT_BOARD = """\
for (int r = 0; r < 4; r++)
    System.err.println(board[r][0] + " " + board[r][1] + " " + board[r][2] + " " + board[r][3]);"""


def build_watched(program: Program, bench: Workbench) -> Build:
    from .probes import instrument

    watched = program.with_edits(instrument(program.readable_sources, legend := Legend()))
    command = _build(watched, bench, "Watch.java").command
    return Build([command[0], _QUICK_COMPILER, *command[1:]], legend=legend)


def build_variants(program: Program, bench: Workbench) -> Build:
    build = _build(program, bench, is_jdk_tried=True)
    if not build.batch_command:
        raise CompileError
    java, *arguments = build.batch_command
    # A huge class is loaded for each run, and checking it takes longer than running it.
    unverified = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-PrintWarnings", "-XX:-BytecodeVerificationRemote"]
    return replace(build, batch_command=[java, *unverified, *arguments])


def _read_crash(program: Program, errors: str) -> Complaint | None:
    *_, cause = None, *_EXCEPTION.finditer(errors)
    if not (cause and (frame := _FRAME.search(errors, cause.end()))):
        return None
    # The program itself was compiled under the name of its public class.
    file = next((name for name in program.helpers if PurePosixPath(name).name == frame[1]), program.path.name)
    file = program.path.name if frame[1] == f"{public_class(program)}.java" else file
    return Complaint(file, int(frame[2]), cause[1], "index" if "OutOfBounds" in cause[1] else "other")


def public_class(program: Program) -> str:
    pattern = r"\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\w$]+)"
    public = re.search(pattern, _outermost(_code(program.text)))
    return public[1] if public else "Main"


def _build(
    program: Program, bench: Workbench, own_file: str = "Batch.java", *, is_jdk_tried: bool = False
) -> Build:
    javac, java = _find_jdk()
    outline, name = _outermost(_code(program.text)), public_class(program)
    bench.write(f"{name}.java", program.text)
    bench.write(f"own/{own_file}", Path(__file__).with_name(own_file).read_text("utf-8"))
    (classes := bench.folder / "classes").mkdir(exist_ok=True)

    def compile_with(files: list[str]) -> None:
        bench.compile([javac, *_JAVAC, f"own/{own_file}", *files])

    with _JDK.blamed_unless_it_builds(javac, lambda: None if is_jdk_tried else compile_with([])):
        _compile_what_is_needed(program, bench, lambda helpers: compile_with([f"{name}.java", *helpers]))

    own = [name, *re.findall(r"\b(?:class|interface|enum|record)\s+([\w$]+)", outline)]
    mains = [
        _class_name(file, classes)
        for file in sorted(classes.rglob("*.class"))
        if b"\0\4main" in file.read_bytes()
    ]
    if not (mains := [each for each in mains if each.rpartition(".")[2].partition("$")[0] in own]):
        raise CompileError(say("check.no_main"))
    main = min(mains, key=lambda each: each.rpartition(".")[2] != name)
    if tight_ulimits() and not is_jdk_tried:  # the program's heap is larger than the compiler's
        try:
            bench.compile([java, *_JAVA, "-version"])
        except CompileError as error:
            refuse_if_limited(java, str(error))
    command = [java, *_JAVA, "-cp", f"{bench.from_lane}/classes{os.pathsep}."]
    is_batched = not any(map(_SHARED_BY_BOARDS.search, program.sources.values()))
    batch_command = [*command, _QUICK_COMPILER, "teen_shark.Batch", f"{bench.from_lane}/classes", main]
    return Build([*command, main], batch_command if is_batched else None)


def _class_name(file: Path, classes: Path) -> str:
    """Returns the full name of the class in `file`, spelled as the file's contents spell it.

    On macOS, a JDK before 20 writes a Hangul name to the disk in decomposed form, NFD (JDK-8289689).
    """
    name = file.relative_to(classes).with_suffix("").as_posix()
    if (composed := unicodedata.normalize("NFC", name)).encode() in file.read_bytes():
        name = composed
    return name.replace("/", ".")


def _find_jdk() -> tuple[str, str]:
    """Both from one JDK: the `java` on PATH is often an older one, which cannot load the classes."""
    home = os.environ.get("JAVA_HOME", "").strip('"')
    if not (
        javac := (home and shutil.which("javac", path=os.path.join(home, "bin"))) or shutil.which("javac")
    ):
        raise _JDK.missing("javac")
    beside = Path(javac).resolve().with_name("java" + Path(javac).suffix)
    if not (java := shutil.which(str(beside)) or shutil.which("java")):
        raise _JDK.missing("java")
    return os.path.abspath(javac), os.path.abspath(java)


def _compile_what_is_needed(
    program: Program, bench: Workbench, compile_with: Callable[[list[str]], None]
) -> None:
    """The program alone, as on a judge, so that `java.util.Queue` wins over a neighbour of that name."""
    helpers: list[str] = []
    unused = {
        PurePosixPath(unicodedata.normalize("NFC", name)): text for name, text in program.helpers.items()
    }
    while True:
        try:
            return compile_with(helpers)
        except CompileError as error:
            lacking = {"".join(match).rpartition(".")[2] for match in _NOT_FOUND.findall(str(error))}
            if not (found := [path for path in unused if lacking & {path.stem, path.parent.name}]):
                raise
        for path in found:
            # Of two files of one name, the nearer comes first.
            if not (bench.folder / path.name).exists():
                bench.write(path.name, unused[path])
                helpers.append(path.name)
            del unused[path]


def _code(text: str) -> str:
    return re.sub(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", " ", text)


def _outermost(code: str) -> str:
    """`code` without what is inside braces."""
    while (shorter := re.sub(r"\{[^{}]*\}", " ", code)) != code:
        code = shorter
    return code


def _uses(text: str, name: str, helper: str) -> bool:
    """A class without `main`, which it names and does not have itself."""
    code, class_name = _code(text), re.escape(unicodedata.normalize("NFC", PurePosixPath(name).stem))
    has_its_own = re.search(rf"\b(class|interface|enum|record)\s+{class_name}\b", code)
    is_program = re.search(r"\bvoid\s+main\s*\(", _code(helper))
    return bool(re.search(rf"\b{class_name}\b", code)) and not (has_its_own or is_program)


def _package_depth(text: str) -> int:
    package = re.search(r"\bpackage\s+([\w.]+)", _code(text))
    return package[1].count(".") + 1 if package else 0


JAVA = Language(
    "java",
    (".java",),
    _build,
    # The ceiling is the largest heap, and the stacks.
    Limits(3, 1040 * MB, 4096 * MB, reserves_addresses=True),
    build_watched=build_watched,
    calls_main=True,
    dialect=f"{__name__}.dialect:JavaDialect",
    read_crash=_read_crash,
    print_board=_PRINT_BOARD,
    helper_extensions=(".java",),
    uses=_uses,
    folders_up=_package_depth,
    out_of_memory=r'^Exception in thread ".*" java\.lang\.OutOfMemoryError',
    settings=r"_JAVA_OPTIONS|JAVA_TOOL_OPTIONS|JDK_JAVAC?_OPTIONS|CLASSPATH",
    # Or a class named in Hangul cannot have its file.
    environment={"LC_ALL": "C.UTF-8"} if sys.platform == "linux" else {},
    spot_checks=2,
)
