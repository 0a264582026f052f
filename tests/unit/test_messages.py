"""Korean and English, in any console."""

import argparse
import re
import string
import subprocess
from pathlib import Path

import polib
import pytest

from programs import WRONG
from support import COMMAND, EXAMPLES, ROOT, cli, python
from teen_shark import _messages
from teen_shark._cli import main
from teen_shark._messages import InLanguage, catalogue, language, say

FOLDER = Path(_messages.__file__).parent
ENGLISH, KOREAN = (
    {each.msgid: each.msgstr for each in polib.pofile(FOLDER / f"{code}.po")} for code in ("en", "ko")
)
PARTS = {key.partition(".")[0] for key in ENGLISH}
SAMPLE = EXAMPLES / "sample1.txt"


def has_hangul(text):
    return re.search("[가-힣]", text) is not None


@pytest.mark.parametrize(("code", "sentences"), [("en", ENGLISH), ("ko", KOREAN)], ids=["en", "ko"])
def test_the_compiled_catalogue_is_up_to_date(code, sentences):
    compiled = {each.msgid: each.msgstr for each in polib.mofile(FOLDER / f"{code}.mo")}
    assert compiled == sentences, "run scripts/compile_messages.py"


def test_every_message_is_in_both_languages():
    def fields(template):
        return {name for _, name, _, _ in string.Formatter().parse(template) if name}

    assert [key for key in KOREAN if key.partition(".")[0] in PARTS] == list(ENGLISH)
    for name, english in ENGLISH.items():
        korean = KOREAN[name]
        assert has_hangul(korean) or not re.search("[a-z]", re.sub(r"\{.*?\}", "", english)), name
        assert not has_hangul(english), name
        assert fields(english) == fields(korean), name


def test_every_key_in_the_source_is_in_the_catalogue():
    python = "".join(path.read_text("utf-8") for path in (ROOT / "python").rglob("*.py"))
    rust = "".join(path.read_text("utf-8") for path in (ROOT / "src" / "python").glob("*.rs"))
    files = {path.name for path in (ROOT / "python").rglob("*")}  # such as viewer.js
    used = set(re.findall(rf'"((?:{"|".join(PARTS)})\.\w+)"', python)) - files
    used |= {f"input.{key}" for key in re.findall(r'error!\(\s*py,\s*"\w+",\s*"(\w+)"', rust)} - {"input.key"}
    assert len(used) > 100
    assert used - ENGLISH.keys() == set()


def test_particles_follow_the_sound_of_the_number(monkeypatch):
    monkeypatch.setenv("LC_ALL", "ko_KR.UTF-8")
    swaps = [
        say("input.duplicate", fish=1, first=number, second=0, missing=2).split()[2]
        for number in range(1, 17)
    ]
    assert " ".join(swaps) == "1과 2와 3과 4와 5와 6과 7과 8과 9와 10과 11과 12와 13과 14와 15와 16과"
    cells = [say("trace.enters", cell=(2, column)).split(")")[1].split()[0] for column in range(4)]
    assert cells == ["으로", "로", "로", "으로"]


def test_korean_counts_the_fish_that_were_eaten():
    with InLanguage("ko"):
        fields = {"fish": 1, "cell": (0, 1), "arrow": "↑"}
        assert "상어가 11번 물고기를 먹은 뒤" in say("faults.faces_free", eaten=[11], **fields)
        assert "상어가 11번, 2번 물고기를 차례로 먹은 뒤" in say("faults.faces_free", eaten=[11, 2], **fields)


@pytest.mark.parametrize(
    ("variables", "code"),
    [
        ({"LANGUAGE": "ko"}, "ko"),
        ({"LANGUAGE": "fr:ko_KR:en", "LANG": "en_US.UTF-8"}, "ko"),
        ({"LANGUAGE": "en:ko", "LANG": "ko_KR.UTF-8"}, "en"),
        ({"LANGUAGE": "fr", "LANG": "Korean_Korea.949"}, "ko"),
        ({"LC_ALL": "C", "LANG": "ko_KR"}, "en"),
    ],
    ids=str,
)
def test_the_environment_chooses(monkeypatch, variables, code):
    monkeypatch.setattr("os.environ", variables)
    assert language() == code


@pytest.mark.parametrize(
    "arguments",
    ["chek", "gen -n", "gen --any=1", "gen --what", "gen --lang kr", "check --input 1 --replay 2", "gen -h"],
)
def test_argparse_speaks_korean_and_is_left_as_it_was(arguments, capsys):
    before = dict(vars(argparse))
    with pytest.raises(SystemExit):
        main(["--lang", "ko", *arguments.split()])
    assert not re.search("error|argument|invalid|maybe|usage|options|show this", "".join(capsys.readouterr()))
    assert vars(argparse) == before


def test_a_suggestion_of_python_3_15_is_translated():
    phrase = "invalid choice: %(value)r, maybe you meant %(closest)r? (choose from %(choices)s)"
    with InLanguage("ko"):
        said = catalogue().gettext(phrase) % {"value": "chek", "closest": "check", "choices": "a, b"}
    assert said == "쓸 수 없는 값입니다: 'chek'. 혹시 'check'인가요? (가능한 값: a, b)"


def test_solving_loads_no_catalogue():
    script = f"""import sys
from teen_shark._cli import main
sys.stdin = open({str(SAMPLE)!r})
main(["solve"])
print("gettext" in sys.modules)"""
    assert python(script).split() == ["33", "False"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("locale", "flags", "is_korean"),
    [
        ("ko_KR.UTF-8", [], True),
        ("ko_KR.UTF-8", ["--lang", "en"], False),
        ("kok_IN", [], False),
        ("C", ["--lang=ko"], True),
    ],
)
def test_the_locale_chooses_and_the_flag_overrides(locale, flags, is_korean):
    for command in ["solve"], ["gen", "-n", "x"], ["trace", SAMPLE], ["check", "--help"]:
        result = cli(*command, *flags, env={"LC_ALL": locale})
        assert has_hangul(result.stdout + result.stderr) == is_korean


@pytest.mark.slow
@pytest.mark.parametrize("encoding", ["cp949", "cp1252", "ascii"])
def test_no_console_is_too_narrow(encoding, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", encoding)
    (program := tmp_path / "내 풀이 🦈.py").write_text("import wrong_solution")
    (tmp_path / WRONG.name).write_bytes(WRONG.read_bytes())
    commands = {0: ["trace", SAMPLE, "--tree"], 1: ["check", program], 2: ["solve", tmp_path / "없음 🦈"]}
    for status, command in commands.items():
        result = subprocess.run([*COMMAND, *command, "--lang", "ko"], capture_output=True)
        text = (result.stdout + result.stderr).decode(encoding)
        assert result.returncode == status
        assert "Traceback" not in text
        assert has_hangul(text) == (encoding == "cp949")
