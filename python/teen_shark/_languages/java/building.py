"""Builds Java programs."""

import os
import re
import shutil
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path, PurePosixPath

from ..._messages import say
from ..._process.limits import tight_ulimits
from ..build import Build, BuildFolder, CompileError
from ..compiling import refuse_if_limited
from ..program import Program
from ..toolchain import Toolchain
from ..transcript import SymbolTable
from .instrumenter import instrument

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


def build_recorded_java(program: Program, build_folder: BuildFolder) -> Build:
    """Returns the build of a copy that writes a transcript."""
    recorded = program.with_edits(instrument(program.readable_sources, symbols := SymbolTable()))
    command = build_java(recorded, build_folder, ("Recorder.java", "ThreadOrder.java")).command
    return Build([command[0], _QUICK_COMPILER, *command[1:]], symbols=symbols)


def build_java_variants(program: Program, build_folder: BuildFolder) -> Build:
    """Builds a program whose text is that of a `CombinedBuild`."""
    build = build_java(program, build_folder, is_jdk_tried=True)
    if not build.batch_command:
        raise CompileError
    java, *arguments = build.batch_command
    # A huge class is loaded for each run, and checking it takes longer than running it.
    unverified = ["-XX:+UnlockDiagnosticVMOptions", "-XX:-PrintWarnings", "-XX:-BytecodeVerificationRemote"]
    return replace(build, batch_command=[java, *unverified, *arguments])


def public_class(program: Program) -> str:
    """Returns the name of the public class, which the source file must have."""
    pattern = r"\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface|enum|record)\s+([\w$]+)"
    public = re.search(pattern, _outermost(without_comments_and_strings(program.text)))
    return public[1] if public else "Main"


def build_java(
    program: Program,
    build_folder: BuildFolder,
    own_files: Sequence[str] = ("Batch.java",),
    *,
    is_jdk_tried: bool = False,
) -> Build:
    """Compiles the program together with `own_files`, which are our batch or our recorder."""
    javac, java = find_jdk()
    outline, name = _outermost(without_comments_and_strings(program.text)), public_class(program)
    build_folder.write(f"{name}.java", program.text)
    for own_file in own_files:
        build_folder.write(f"own/{own_file}", Path(__file__).with_name(own_file).read_text("utf-8"))
    (classes := build_folder.folder / "classes").mkdir(exist_ok=True)

    def compile_with(files: list[str]) -> None:
        build_folder.compile([javac, *_JAVAC, *(f"own/{each}" for each in own_files), *files])

    with _JDK.checked_on_error(javac, lambda: None if is_jdk_tried else compile_with([])):
        _compile_what_is_needed(
            program, build_folder, lambda helpers: compile_with([f"{name}.java", *helpers])
        )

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
            build_folder.compile([java, *_JAVA, "-version"])
        except CompileError as error:
            refuse_if_limited(java, str(error))
    command = [java, *_JAVA, "-cp", f"{build_folder.from_worker}/classes{os.pathsep}."]
    is_batched = not any(map(_SHARED_BY_BOARDS.search, program.sources.values()))
    batch_command = [
        *command,
        _QUICK_COMPILER,
        "teen_shark.Batch",
        f"{build_folder.from_worker}/classes",
        main,
    ]
    return Build([*command, main], batch_command if is_batched else None)


def _class_name(file: Path, classes: Path) -> str:
    """Returns the full name of the class in `file`, spelled as the file's contents spell it.

    On macOS, a JDK before 20 writes a Hangul name to the disk in decomposed form, NFD (JDK-8289689).
    """
    name = file.relative_to(classes).with_suffix("").as_posix()
    if (composed := unicodedata.normalize("NFC", name)).encode() in file.read_bytes():
        name = composed
    return name.replace("/", ".")


def find_jdk() -> tuple[str, str]:
    """Returns `javac` and `java` from one JDK. The `java` on PATH is often too old to load the classes."""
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
    program: Program, build_folder: BuildFolder, compile_with: Callable[[list[str]], None]
) -> None:
    """Compiles the program alone, as a judge does, and adds a helper only for a name that is missing.

    That way `java.util.Queue` wins over a neighbouring file of that name.
    """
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
            if not (build_folder.folder / path.name).exists():
                build_folder.write(path.name, unused[path])
                helpers.append(path.name)
            del unused[path]


def without_comments_and_strings(text: str) -> str:
    return re.sub(r"""//.*|/\*[\s\S]*?\*/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'""", " ", text)


def _outermost(code: str) -> str:
    """Returns `code` without what is inside braces."""
    while (shorter := re.sub(r"\{[^{}]*\}", " ", code)) != code:
        code = shorter
    return code
