"""The examples in the docs and the docstrings all run."""

import doctest
import functools
import os
import re
import shlex
import shutil
import subprocess
import sys

import pytest

import teen_shark
from support import COMMAND, EXAMPLES, ROOT, slow_but_first

PAGES = sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
NAMES = {name: getattr(teen_shark, name) for name in teen_shark.__all__}
UTF_8 = os.environ | {"PYTHONIOENCODING": "utf-8"}


@pytest.fixture(autouse=True)
def beside_the_examples(tmp_path, monkeypatch):
    shutil.copytree(EXAMPLES, tmp_path / "examples")
    monkeypatch.chdir(tmp_path)


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def each_page_with(language):
    pages = [page for page in PAGES if blocks(page, language)]
    assert pages
    return pytest.mark.parametrize("page", slow_but_first(pages), ids=lambda page: page.name)


def failures(text, names):
    result = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, names, "docs", None, 0))
    assert result.attempted
    return result.failed


@pytest.mark.slow
def test_docstrings_show_a_working_example():
    def check(program, **options):  # several show a part of one report
        return (once if isinstance(program, str) else teen_shark.check)(program, **options)

    once, names = functools.cache(teen_shark.check), NAMES | {"check": check}
    assert [name for name, each in NAMES.items() if ">>>" not in each.__doc__] == []
    assert [name for name, each in NAMES.items() if failures(each.__doc__, dict(names))] == []


@each_page_with("pycon")
def test_python_examples(page):
    assert failures("\n".join(blocks(page, "pycon")), {}) == 0


def run_example(command):
    program, *arguments = shlex.split(command, comments=True)
    start = {"teen-shark": COMMAND, "python": [sys.executable]}[program]
    result = subprocess.run(
        [*start, *arguments], input="", capture_output=True, encoding="utf-8", env=UTF_8, timeout=120
    )
    assert result.returncode in (0, 1), result.stderr
    assert "Traceback" not in result.stderr
    return result.stdout


OUTPUTS = {}  # several pages show one command


@pytest.mark.slow
@each_page_with("console")
def test_console_examples(page):
    """`…` stands for anything. Output that is left out is not compared, but the command must work."""
    examples = re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]
    assert examples
    for command, _, shown in (example.partition("\n") for example in examples):
        output = OUTPUTS[command] = OUTPUTS.get(command) or run_example(command)
        pattern = re.escape(shown.strip()).replace("…", ".*")
        assert not shown.strip() or re.fullmatch(pattern, output.strip(), re.DOTALL), output


def test_links_lead_somewhere():
    def leads_somewhere(page, file, heading):
        target = page.parent / file if file else page
        titles = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if heading else []
        slugs = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
        return target.exists() and (not heading or heading in slugs)

    links = [
        (page, *link)
        for page in PAGES
        for link in re.findall(r"\]\(([^)#]*)#?([^)]*)", page.read_text("utf-8"))
    ]
    assert len(links) > 40
    assert [link for link in links if not leads_somewhere(*link)] == []
