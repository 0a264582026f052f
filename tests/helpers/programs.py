"""Small programs to check, as text, for tests to bend into the shapes that learners write."""

import subprocess
import sys
from pathlib import Path

from support import EXAMPLES, LEARNERS, require_tool

WRONG = EXAMPLES / "wrong_solution.py"


def edited(source, old, new, count=-1):
    """`str.replace`, but a test cannot go on with a change that was never made."""
    assert old in source
    return source.replace(old, new, count)


PLAIN = (
    (EXAMPLES / "plain_solver.py").read_text("utf-8").split("if __name__")[0]
    + """\
numbers = [int(word) for word in sys.stdin.read().split()]
answer = solve(list(zip(numbers[::2], numbers[1::2])))
print(answer)
"""
)

# The same search in C, Java and JavaScript, where the syntax allows. `s` holds number, direction.
_SEARCH = """
    int meal = s[2 * at], way = s[2 * at + 1], best = 0;
    s[2 * at] = 0;
    for (int fish = 1; fish <= 16; fish++)
        for (int from = 0; from < 16; from++) {
            if (s[2 * from] != fish) continue;
            int d = s[2 * from + 1];
            while (step(from, d) < 0 || step(from, d) == at) d = d % 8 + 1;
            int to = step(from, d);
            s[2 * from] = s[2 * to]; s[2 * from + 1] = s[2 * to + 1];
            s[2 * to] = fish; s[2 * to + 1] = d;
            /* after a fish */
            break;
        }
    /* after a round */
    for (int to = step(at, way); to >= 0; to = step(to, way))
        if (s[2 * to] > 0) { int gain = eat(s, to); if (gain > best) best = gain; }
    return meal + best;
"""
_STEP = """
    int r = (at >> 2) + DOWN[d], c = at % 4 + RIGHT[d];
    return r < 0 || r > 3 || c < 0 || c > 3 ? -1 : 4 * r + c;
"""
_DOWN, _RIGHT = "0, -1, -1, 0, 1, 1, 1, 0, -1", "0, 0, -1, -1, -1, 0, 1, 1, 1"

C = f"""#include <stdio.h>
#include <string.h>
int DOWN[] = {{{_DOWN}}}, RIGHT[] = {{{_RIGHT}}};
int step(int at, int d) {{{_STEP}}}
int eat(int *given, int at) {{ int s[32]; memcpy(s, given, sizeof s);{_SEARCH}}}
int main(void) {{
    int s[32];
    /* before reading */
    for (int i = 0; i < 32; i++) scanf("%d", &s[i]);
    printf("%d\\n", eat(s, 0));
    return 0;
}}
"""
CPP = edited(C, "#include <stdio.h>", "#include <cstdio>\n#include <iostream>\nusing namespace std;")
CPP = edited(CPP, 'scanf("%d", &s[i])', "cin >> s[i]")
JAVA = f"""public class Main {{
    static int[] DOWN = {{{_DOWN}}}, RIGHT = {{{_RIGHT}}};
    static int step(int at, int d) {{{_STEP}}}
    static int eat(int[] given, int at) {{ int[] s = given.clone();{_SEARCH}}}
    public static void main(String[] args) throws Exception {{
        /* before reading */
        java.io.StreamTokenizer in = new java.io.StreamTokenizer(new java.io.InputStreamReader(System.in));
        int[] s = new int[32];
        for (int i = 0; i < 32; i++) {{ in.nextToken(); s[i] = (int) in.nval; }}
        System.out.println(eat(s, 0));
    }}
}}
"""
JAVASCRIPT = f"""const DOWN = [{_DOWN}], RIGHT = [{_RIGHT}];
function step(at, d) {{{_STEP}}}
function eat(given, at) {{ const s = [...given];{_SEARCH}}}
const s = require("fs").readFileSync("/dev/stdin", "utf8").trim().split(/\\s+/).map(Number);
console.log(eat(s, 0));
""".replace("int ", "let ")


READING = "/* before reading */"
SOURCES = {"main.py": PLAIN, "main.c": C, "Main.java": JAVA, "main.js": JAVASCRIPT}
TOOLS = {".py": sys.executable, ".c": "gcc", ".cpp": "g++", ".java": "javac"}
_PRINTING = {
    ".py": ("print(answer)", "{}"),
    ".c": ('printf("%d\\n", eat(s, 0));', "int answer = eat(s, 0); {}"),
    ".java": ("System.out.println(eat(s, 0));", "int answer = eat(s, 0); {}"),
    ".js": ("console.log(eat(s, 0));", "const answer = eat(s, 0); {}"),
}


def learner(name):
    (path,) = (path for path in LEARNERS if path.stem == name)
    return path


def ending_with(folder, name, statements, first=""):
    """A right program that runs `statements`, which see `answer`, in place of printing it."""
    old, new = _PRINTING[Path(name).suffix]
    return program(folder, name, first + edited(SOURCES[name], old, new.format(statements)))


def patched(path, diff):
    """Applies the diff to the file with `patch`, and returns its path."""
    require_tool("patch")
    subprocess.run(["patch", "--silent", "--binary", "-p1"], input=diff.encode(), cwd=path.parent, check=True)
    return path


def program(folder, name, source, encoding="utf-8"):
    """Skips the test if there is nothing to build it with."""
    require_tool(TOOLS.get(Path(name).suffix, "node"))
    return write(folder, name, source, encoding)


def write(folder, name, source, encoding="utf-8"):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_bytes(source.encode(encoding))
    return folder / name
