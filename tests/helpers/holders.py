"""One wrong program in each language, with its board held in each of the ways that people write.

Fish 16 never moves, and no fish keeps its turn. `NUMBER(r, c)` and `WAY(r, c)` stand for the two parts
of a cell. Each function is a template too, so that a holder can make methods or lambdas of them.
"""

import re
from textwrap import indent
from typing import NamedTuple

SKIPS_A_FISH = re.compile(r"k < 16|range\(1, 16\)")


class Holder(NamedTuple):
    frame: str  # the whole program, with `SWIM`, `HUNT` and `PLAY` for the three functions' bodies
    number: str = "number[{r}][{c}]"
    way: str = "way[{r}][{c}]"
    calls: str = ""  # what comes before the name of a function that is called


_BODIES = {
    "SWIM": """
    for (int k = 1; k < 16; k++) {
        int r = -1, c = -1;
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (NUMBER(i, j) == k) { r = i; c = j; }
        if (r < 0) continue;
        int d = WAY(r, c);
        for (int t = 0; t < 8; t++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4 && !(nr == sr && nc == sc)) {
                int kept = WAY(r, c);
                NUMBER(r, c) = NUMBER(nr, nc);
                WAY(r, c) = WAY(nr, nc);
                NUMBER(nr, nc) = k;
                WAY(nr, nc) = kept;
                break;
            }
            d = (d + 1) % 8;
        }
    }
""",
    "HUNT": """
    SAVED
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) { numbers[4 * i + j] = NUMBER(i, j); ways[4 * i + j] = WAY(i, j); }
    int meal = NUMBER(r, c), d = WAY(r, c), best = 0;
    NUMBER(r, c) = 0;
    CALL(swim)(r, c);
    for (int step = 1; step < 4; step++) {
        int nr = r + DR[d] * step, nc = c + DC[d] * step;
        if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4 && NUMBER(nr, nc) > 0) {
            int gain = CALL(hunt)(nr, nc);
            if (gain > best) best = gain;
        }
    }
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) { NUMBER(i, j) = numbers[4 * i + j]; WAY(i, j) = ways[4 * i + j]; }
    return meal + best;
""",
    "PLAY": """
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            NUMBER(i, j) = next();
            WAY(i, j) = next() - 1;
        }
    PRINT(CALL(hunt)(0, 0));
""",
}
_PYTHON_BODIES = {
    "SWIM": """\
for k in range(1, 16):
    cells = [(i, j) for i in range(4) for j in range(4) if NUMBER(i, j) == k]
    if not cells:
        continue
    r, c = cells[0]
    d = WAY(r, c)
    for t in range(8):
        nr, nc = r + DR[d], c + DC[d]
        if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc):
            kept = WAY(r, c)
            NUMBER(r, c), WAY(r, c) = NUMBER(nr, nc), WAY(nr, nc)
            NUMBER(nr, nc), WAY(nr, nc) = k, kept
            break
        d = (d + 1) % 8""",
    "HUNT": """\
saved = [(NUMBER(i, j), WAY(i, j)) for i in range(4) for j in range(4)]
meal, d, best = NUMBER(r, c), WAY(r, c), 0
NUMBER(r, c) = 0
CALL(swim)(r, c)
for step in range(1, 4):
    nr, nc = r + DR[d] * step, c + DC[d] * step
    if 0 <= nr < 4 and 0 <= nc < 4 and NUMBER(nr, nc) > 0:
        best = max(best, CALL(hunt)(nr, nc))
for i in range(4):
    for j in range(4):
        NUMBER(i, j), WAY(i, j) = saved[4 * i + j]
return meal + best""",
    "PLAY": """\
for i in range(4):
    line = list(map(int, input().split()))
    for j in range(4):
        NUMBER(i, j), WAY(i, j) = line[2 * j], line[2 * j + 1] - 1
print(CALL(hunt)(0, 0))""",
}
_DR, _DC = "-1, -1, 0, 1, 1, 1, 0, -1", "0, -1, -1, -1, 0, 1, 1, 1"


def _cells(declarations, cell, functions):
    """Each cell is an object with the fields `number` and `way`."""
    return Holder(f"{declarations}\n{functions}", f"{cell}.number", f"{cell}.way")


def _grids(declarations, owner, functions):
    """The two grids belong to `owner`."""
    return Holder(f"{declarations}\n{functions}", owner + "number[{r}][{c}]", owner + "way[{r}][{c}]")


AT = "sea[{r}][{c}]"

# C and C++

_C_HEAD = f"""#include <stdio.h>
#include <stdlib.h>
const int DR[8] = {{{_DR}}}, DC[8] = {{{_DC}}};
int next(void) {{ int given; scanf("%d", &given); return given; }}
"""
_C_SEARCH = "void swim(int sr, int sc) {SWIM}\nint hunt(int r, int c) {HUNT}\n"
_C = _C_SEARCH + "int main(void) {PLAY}"
_C_GRIDS = "int number[4][4], way[4][4];"
_C_FISH = "struct Fish { int number, way; };"
_METHODS = _C_SEARCH + "void play() {PLAY}"


def _c_starting_with(statements):
    return _C_SEARCH + f"int main(void) {{ {statements} PLAY}}"


C = {
    "plain": Holder(f"{_C_GRIDS}\n{_C}"),
    "a struct with no name": _cells("static struct { int number, way; } sea[4][4];", AT, _C),
    "bit fields": _cells("typedef struct { int number : 6, way : 5; } Fish; Fish sea[4][4];", AT, _C),
    "a member with no name": _cells("struct Fish { int number; struct { int way; }; } sea[4][4];", AT, _C),
    "a union": _cells("union Fish { struct { int number, way; }; int both[2]; } sea[4][4];", AT, _C),
    "fixed-width integers": Holder(f"#include <stdint.h>\nint8_t number[4][4]; int_fast8_t way[4][4];\n{_C}"),
    "a named enum": Holder(f"typedef enum {{ UP, LAST = 7 }} Way; int number[4][4]; Way way[4][4];\n{_C}"),
    "an allocated struct": _grids(
        f"struct Sea {{ {_C_GRIDS} }} *sea;", "sea->", _c_starting_with("sea = calloc(1, sizeof *sea);")
    ),
    "allocated rows": _cells(
        f"{_C_FISH} struct Fish (*sea)[4];", AT, _c_starting_with("sea = calloc(4, sizeof *sea);")
    ),
}

CPP = {
    "plain": C["plain"],
    "a constexpr function": Holder(f"{_C_GRIDS}\nconstexpr int twice(int x) {{ return 2 * x; }}\n{_C}"),
    "constexpr in a struct": _cells(
        "struct Fish { int number, way; constexpr Fish() : number(0), way(0) {}\n"
        "constexpr bool is(int k) const { if (k < 0) return false; return number == k; } };\n"
        "constexpr auto twice = [](int x) { return 2 * x; };\n"
        "static_assert(!Fish().is(twice(1))); Fish sea[twice(2)][4];",
        AT,
        _C,
    ),
    "constexpr for a length": Holder(
        "constexpr int half(int x) { return x / 2; } constexpr int side() { return half(8); }\n"
        "constexpr auto ONE = [] { int sum = 0; for (int i = 0; i < 2; i++) sum += i; return sum; }();\n"
        f"const int N = side(); int number[N][N], way[4 * ONE][4];\n{_C}"
    ),
    "the moves in a constexpr method": Holder(
        f"struct Game {{ {_C_GRIDS}\nconstexpr {_METHODS} }} game;\nint main() {{ game.play(); }}"
    ),
    "constants in a class": Holder(
        f"struct Game {{ static const int N = 4; int number[N][N], way[N][N];\n{_METHODS} }};\n"
        "int main() { Game().play(); }"
    ),
    "a base class": _cells(
        "struct Animal { int way; }; struct Fish : Animal { int number; } sea[4][4];", AT, _C
    ),
    "two bases, one a template": _cells(
        "template <class T> struct Sized { T number; }; class Facing { public: int way; };\n"
        "struct Fish final : public Sized<int>, virtual Facing {}; Fish sea[4][4];",
        AT,
        _C,
    ),
    "a private base": Holder(
        f"class Sea {{ protected: {_C_GRIDS} }};\nclass Game : Sea {{ public:\n{_METHODS} }};\n"
        "int main() { Game().play(); }"
    ),
    "a base from the library": _cells(
        f"#include <array>\n{_C_FISH} struct Sea : std::array<std::array<Fish, 4>, 4> {{}} sea;", AT, _C
    ),
    "a namespace": _grids(f"namespace sea {{ {_C_GRIDS} }}", "sea::", _C),
    "all in a namespace": Holder(
        f"namespace game::shark {{ namespace {{\n{_C_GRIDS}\n}}\n{_METHODS} }}\n"
        "int main() { game::shark::play(); }"
    ),
    "static members": _grids(
        "struct Sea { static int number[4][4]; inline static int way[4][4]; };\nint Sea::number[4][4];",
        "Sea::",
        _C,
    ),
    "private static members": Holder(
        f"class Game {{ inline static {_C_GRIDS}\npublic:\n"
        + re.sub("(?m)^", "static ", _METHODS)
        + " };\nint main() { Game::play(); }"
    ),
    "methods outside their class": Holder(
        f"class Game {{ {_C_GRIDS}\nvoid swim(int, int); int hunt(int, int); public: void play(); }};\n"
        + re.sub(r"(?m)^(\w+) ", r"\1 Game::", _METHODS)
        + "\nint main() { Game game; game.play(); }"
    ),
    "all in a constructor": Holder(
        f"struct Game {{ {_C_GRIDS}\n{_C_SEARCH}Game() {{PLAY}} }};\nint main() {{ Game game; }}"
    ),
    "a call operator": Holder(
        f"struct Game {{ {_C_GRIDS}\nvoid operator()(int sr, int sc) {{SWIM}}\n"
        "int hunt(int r, int c) { auto &swim = *this; HUNT}\nvoid play() {PLAY} };\n"
        "int main() { Game().play(); }"
    ),
    "an index operator": _cells(
        f"{_C_FISH} class Sea {{ Fish at[4][4]; public: Fish *operator[](int r) {{ return at[r]; }} }} sea;",
        AT,
        _C,
    ),
    "lambdas": Holder(
        f"#include <functional>\nint main() {{\n{_C_GRIDS}\n"
        "auto swim = [&number, &way](int sr, int sc) {SWIM};\n"
        "std::function<int(int, int)> hunt = [&](int r, int c) -> int {HUNT};\nPLAY}"
    ),
    "a template": Holder(
        f"template <int N> struct Game {{ int number[N][N], way[N][N];\n{_METHODS} }};\n"
        "int main() { Game<4>().play(); }"
    ),
    "smart pointers": _grids(
        f"#include <memory>\nstruct Sea {{ {_C_GRIDS} }};\nauto sea = std::make_unique<Sea>();", "sea->", _C
    ),
    "tuples in a map": Holder(
        f"#include <map>\n#include <tuple>\nstd::map<std::pair<int, int>, std::tuple<int, int>> sea;\n{_C}",
        "std::get<0>(sea[{{{r}, {c}}}])",
        "std::get<1>(sea[{{{r}, {c}}}])",
    ),
    "sized vectors": Holder(
        "#include <vector>\nusing Row = std::vector<int>; const int n = 4; Row row(n);\n"
        f"std::vector<Row> number(n, row);\nstd::vector<Row> way(n, Row(n));\n{_C}"
    ),
    "a union": C["a union"],
    "bit fields": C["bit fields"],
}

# Java

_JAVA_HEAD = f"""import java.util.*;
class Given {{
    static final int[] DR = {{{_DR}}}, DC = {{{_DC}}};
    static final Scanner in = new Scanner(System.in);
}}
"""
_JAVA_STATIC = "static void swim(int sr, int sc) {SWIM}\nstatic int hunt(int r, int c) {HUNT}\n"
_JAVA_MAIN = "public static void main(String[] args)"
_JAVA_GRIDS = "int[][] number = new int[4][4], way = new int[4][4];"


def _java(members, start="", before="", extends=""):
    functions = f"{_JAVA_STATIC}{_JAVA_MAIN} {{ {start} PLAY}}"
    return f"{before}\npublic class Main {extends} {{\n{members}\n{functions} }}"


def _java_instance(members, start):
    return f"public class Main {{\n{members}\n{_JAVA_MAIN} {{ {start} }} }}"


def _java_owner(owner, *parts, **named_parts):
    return _grids(_java(*parts, **named_parts), owner, "")


_FILLING = "for (Fish[] row : sea) for (int j = 0; j < 4; j++) row[j] = new Fish();"

JAVA = {
    "plain": Holder(_java(f"static {_JAVA_GRIDS}")),
    "a base class": _cells(
        _java(
            "static class Animal { int way; } static class Fish extends Animal { private int number; }\n"
            "static Fish[][] sea = new Fish[4][4];",
            _FILLING,
        ),
        AT,
        "",
    ),
    "inherited statics": Holder(
        _java("", before=f"class Sea {{ static {_JAVA_GRIDS} }}", extends="extends Sea")
    ),
    "another class's statics": _java_owner("Sea.", "", before=f"class Sea {{ static {_JAVA_GRIDS} }}"),
    "a nested class's statics": _java_owner("Sea.", f"static class Sea {{ private static {_JAVA_GRIDS} }}"),
    "an interface's constants": _java_owner("Sea.", f"interface Sea {{ {_JAVA_GRIDS} }}"),
    "lists": Holder(
        _java(
            "static List<List<int[]>> sea = new ArrayList<>();",
            "for (int i = 0; i < 4; i++) sea.add(Arrays.asList(new int[4][2]));",
        ),
        "sea.get({r}).get({c})[0]",
        "sea.get({r}).get({c})[1]",
    ),
    "instance fields": Holder(_java_instance(f"{_JAVA_GRIDS}\n{_METHODS}", "new Main().play();")),
    "all in a constructor": Holder(
        _java_instance(f"{_JAVA_GRIDS}\n{_C_SEARCH}Main() {{PLAY}}", "new Main();")
    ),
    "an inner class": Holder(
        _java_instance(f"{_JAVA_GRIDS}\nclass Game {{\n{_METHODS} }}", "new Main().new Game().play();")
    ),
    "a class with no name": Holder(
        _java_instance("", f"new Object() {{ {_JAVA_GRIDS}\n{_METHODS} }}.play();")
    ),
    "a local class": Holder(
        _java_instance("", f"{_JAVA_GRIDS}\nclass Game {{\n{_METHODS} }}\nnew Game().play();")
    ),
    "a thread": Holder(
        _java_instance(
            f"static {_JAVA_GRIDS}\n{_JAVA_STATIC}static void play() {{PLAY}}",
            'new Thread(null, Main::play, "", 1 << 26).start();',
        )
    ),
}
# These need JDK 25.
NEW_JAVA = {
    "an instance's main": Holder(f"public class Main {{ {_JAVA_GRIDS}\n{_C_SEARCH}void main() {{PLAY}} }}"),
    "no class": Holder(f"{_JAVA_GRIDS}\n{_C_SEARCH}void main() {{PLAY}}"),
    "no class, and statics": Holder(f"static {_JAVA_GRIDS}\n{_JAVA_STATIC}static void main() {{PLAY}}"),
    "a record": _java_owner(
        "sea.",
        "record Sea(int[][] number, int[][] way) {}\nstatic Sea sea = new Sea(new int[4][4], new int[4][4]);",
    ),
}

# JavaScript

_JAVASCRIPT_HEAD = f"""const DR = [{_DR}], DC = [{_DC}];
const given = require("fs").readFileSync(0, "utf8").trim().split(/\\s+/).map(Number);
const next = () => given.shift();
const grid = (cell = () => 0) => [0, 1, 2, 3].map(() => [0, 1, 2, 3].map(cell));
"""
_JS = "function swim(sr, sc) {SWIM}\nfunction hunt(r, c) {HUNT}\nPLAY"
_JS_METHODS = "swim(sr, sc) {SWIM}\nhunt(r, c) {HUNT}\nplay() {PLAY}"


def _js_class(source, owner="this."):
    return _grids(source, owner, "")._replace(calls="this.")


JAVASCRIPT = {
    "plain": Holder(f"const number = grid(), way = grid();\n{_JS}"),
    "private fields of a fish": _cells(
        "class Animal { #way = 0; get way() { return this.#way; } set way(to) { this.#way = to; } }\n"
        "class Fish extends Animal { #number = 0\n"
        "get number() { return this.#number; } set number(to) { this.#number = to; } }\n"
        "const sea = grid(() => new Fish());",
        AT,
        _JS,
    ),
    "private fields of a game": _js_class(
        f"class Game {{ #number = grid(); #way = grid();\n{_JS_METHODS} }}\nnew Game().play();", "this.#"
    ),
    "static fields": _grids("class Sea { static number = grid(); static way = grid(); }", "Sea.", _JS),
    "private static fields": _js_class(
        "class Game { static #number = grid(); static #way = grid();\n"
        + re.sub("(?m)^", "static ", _JS_METHODS)
        + " }\nGame.play();",
        "Game.#",
    ),
    "arrow functions as fields": _js_class(
        "class Game { number = grid(); way = grid();\n"
        + re.sub(r"(?m)^(\w+)(\(.*\)) (.*)", r"\1 = \2 => \3;", _JS_METHODS)
        + " }\nnew Game().play();"
    ),
    "all in a constructor": _js_class(
        "class Game { number = grid(); way = grid();\n"
        + _JS_METHODS.replace("play", "constructor")
        + " }\nnew Game();"
    ),
    "prototypes": _js_class(
        "function Game() { this.number = grid(); this.way = grid(); }\n"
        + re.sub(r"(?m)^(\w+)(.*)", r"Game.prototype.\1 = function \2;", _JS_METHODS)
        + "\nnew Game().play();"
    ),
    "globals that are not declared": Holder(f"number = grid(); way = grid();\n{_JS}"),
    "properties of globalThis": Holder(f"globalThis.number = grid(); global.way = grid();\n{_JS}"),
    "var inside a block": Holder(f"if (given.length) {{ var number = grid(), way = grid(); }}\n{_JS}"),
    "typed arrays": Holder(
        f"const number = new Int8Array(16), way = new Uint8Array(16);\n{_JS}",
        "number[4 * {r} + {c}]",
        "way[4 * {r} + {c}]",
    ),
    "a map": _cells(
        "const sea = new Map(grid(() => ({})).flat().map((fish, at) => [`${at >> 2},${at % 4}`, fish]));",
        "sea.get({r} + ',' + {c})",
        _JS,
    ),
    "an async function": Holder(
        f"(async () => {{ await 0; const number = grid(), way = grid();\n{_JS}}})();"
    ),
    "a generator": Holder(
        "const number = grid(), way = grid();\nfunction* round(sr, sc) {SWIM}\n"
        "const swim = (r, c) => [...round(r, c)];\nfunction hunt(r, c) {HUNT}\nPLAY"
    ),
}

# Python

_PYTHON_HEAD = f"""DR, DC = [{_DR}], [{_DC}]
def grid(cell=int): return [[cell() for _ in range(4)] for _ in range(4)]
"""
_PY_SEARCH = "def swim(sr, sc):\n    SWIM\ndef hunt(r, c):\n    HUNT\n"
_PY = _PY_SEARCH + "PLAY"
_PY_GRIDS = "number, way = grid(), grid()"
_PY_METHODS = indent(re.sub(r"def (\w+)\(", r"def \1(self, ", _PY_SEARCH + "def play():\n    PLAY\n"), "    ")


def _py_class(source, owner="self."):
    return _grids(source, owner, "")._replace(calls="self.")


PYTHON = {
    "plain": Holder(f"{_PY_GRIDS}\n{_PY}"),
    "names with two underscores": _grids("__number, __way = grid(), grid()", "__", _PY),
    "class attributes": _grids(f"class Sea:\n    {_PY_GRIDS}", "Sea.", _PY),
    "class attributes through self": _py_class(f"class Game:\n    {_PY_GRIDS}\n{_PY_METHODS}Game().play()"),
    "all in a constructor": _py_class(
        "class Game:\n"
        + _PY_METHODS.replace(
            "play(self, ):", "__init__(self):\n        self.number, self.way = grid(), grid()"
        )
        + "Game()"
    ),
    "inherited slots": _cells(
        "class Animal: __slots__ = 'way'\nclass Fish(Animal): __slots__ = ['number']\nsea = grid(Fish)",
        AT,
        _PY,
    ),
    "a dataclass": _cells(
        "import dataclasses\n@dataclasses.dataclass(slots=True)\n"
        "class Fish:\n    number: int = 0\n    way: int = 0\nsea = grid(Fish)",
        AT,
        _PY,
    ),
    "a namespace": _grids(
        "import types\nsea = types.SimpleNamespace(number=grid(), way=grid())", "sea.", _PY
    ),
    "deques": Holder(
        "from collections import deque\n"
        f"number, way = deque(map(deque, grid())), deque(map(deque, grid()))\n{_PY}"
    ),
    "a closure": Holder("def main():\n" + indent(f"{_PY_GRIDS}\n{_PY}", "    ") + "\nmain()"),
    "a dict of dicts": Holder(
        f"from collections import defaultdict\nnumber, way = defaultdict(dict), defaultdict(dict)\n{_PY}"
    ),
    "text as keys": Holder(
        f"number, way = {{}}, {{}}\n{_PY}", "number[f'{{{r}}},{{{c}}}']", "way[f'{{{r}}},{{{c}}}']"
    ),
    "a thread": Holder(
        f"import threading\n{_PY_GRIDS}\n{_PY_SEARCH}def play():\n    PLAY\n"
        "threading.Thread(target=play).start()"
    ),
    "a pool of threads": Holder(
        f"from concurrent.futures import ThreadPoolExecutor\n{_PY_GRIDS}\n{_PY_SEARCH}def play():\n    PLAY\n"
        "ThreadPoolExecutor().submit(play)"
    ),
}

HOLDERS = {"main.py": PYTHON, "main.c": C, "main.cpp": CPP, "Main.java": JAVA, "main.js": JAVASCRIPT}

_C_WORDS = {"SAVED": "int numbers[16], ways[16];", "PRINT(": 'printf("%d\\n", '}
_JAVA_WORDS = {
    "SAVED": "int[] numbers = new int[16], ways = new int[16];",
    "PRINT": "System.out.println",
    "next()": "Given.in.nextInt()",
    "DR[": "Given.DR[",
    "DC[": "Given.DC[",
}
_JAVASCRIPT_WORDS = {"SAVED": "const numbers = [], ways = [];", "PRINT": "console.log", "int ": "let "}
_LANGUAGES = {
    "main.py": (_PYTHON_HEAD, {}),
    "main.c": (_C_HEAD, _C_WORDS),
    "main.cpp": (_C_HEAD, _C_WORDS),
    "Main.java": (_JAVA_HEAD, _JAVA_WORDS),
    "main.js": (_JAVASCRIPT_HEAD, _JAVASCRIPT_WORDS),
}


def source_of(name, holder, *, keeps_turns=False):
    """The program for a file of this name. With `keeps_turns`, its one fault is that fish 16 never moves."""
    head, words = _LANGUAGES[name]
    if name.endswith(".py"):
        text = re.sub(r"( *)(SWIM|HUNT|PLAY)", lambda at: indent(_PYTHON_BODIES[at[2]], at[1]), holder.frame)
    else:
        text = re.sub("SWIM|HUNT|PLAY", lambda at: _BODIES[at[0]], holder.frame)
    if keeps_turns:
        text = text.replace("kept = WAY(r, c)", "kept = d")
    cells = {"NUMBER": holder.number, "WAY": holder.way}
    text = re.sub(r"(NUMBER|WAY)\((\w+), (\w+)\)", lambda at: cells[at[1]].format(r=at[2], c=at[3]), text)
    text = re.sub(r"CALL\((\w+)\)", lambda at: holder.calls + at[1], text)
    for word, spelling in words.items():
        text = text.replace(word, spelling)
    return f"{head}{text}\n"
