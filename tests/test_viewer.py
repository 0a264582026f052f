import shutil

import pytest

from programs import WRONG
from support import SAMPLES, cli, require
from teen_shark import trace
from teen_shark._judge.suite import fixed_boards

sync_api = pytest.importorskip("playwright.sync_api")

# The fish in each cell, read from where the browser has drawn them.
DRAWN = """(board) => [...document.querySelectorAll(`${board} .cell`)].map((cell) => {
  const box = cell.getBoundingClientRect();
  const piece = [...document.querySelectorAll(`${board} [data-number]:not(.gone)`)].find((each) => {
    const { x, y } = each.querySelector("text").getBoundingClientRect();
    return box.left < x && x < box.right && box.top < y && y < box.bottom;
  });
  return Number(piece?.dataset.number ?? 0);
})"""


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    require(path, "no Chromium on PATH")
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def visit(browser, tmp_path):
    """Opens the page that a command writes. The test fails if it logs or fetches anything."""
    trouble, path = [], tmp_path / "보기 page.html"

    def open_page(*command, board=SAMPLES[0], **settings):
        cli(*(command or ["trace"]), "--html", path, stdin=str(board))
        page = browser.new_page(**{"reduced_motion": "reduce"} | settings)
        page.on("console", trouble.append)
        page.on("pageerror", trouble.append)
        page.on("request", lambda request: request.is_navigation_request() or trouble.append(request))
        page.goto(path.as_uri())
        return page

    yield open_page
    assert trouble == []
    assert path.stat().st_size < 1_000_000


def press(page, key, times=1):
    for _ in range(times):
        page.keyboard.press(key)


def shows(page, state, board="#board"):
    return page.evaluate(DRAWN, board) == [number for row in state.numbers() for number in row]


def test_stepping_draws_every_state(visit):
    page = visit()
    for step in trace(SAMPLES[0]).steps:
        press(page, "ArrowRight")
        assert page.inner_text("#sentence") == str(step)
        assert shows(page, step.state)
        press(page, "ArrowRight", step.state.next_fish is None)
    assert "goes home with 33" in page.inner_text("#sentence")
    press(page, "ArrowLeft", 2)
    assert shows(page, trace(SAMPLES[0]).steps[-2].state)


def test_branches_and_the_address(visit):
    page = visit()
    page.click("[data-path='7,12,6']")
    assert page.url.endswith("#path=7,12,6&step=0")
    press(page, "ArrowDown", 2)
    assert page.inner_text("#sentence").startswith("The shark eats 8")
    press(page, "ArrowUp")
    press(page, "ArrowRight")
    page.reload()
    assert shows(page, trace(SAMPLES[0]).steps[17].state)
    page.goto(page.url.split("#")[0] + "#path=<b>&step=99")
    assert page.inner_text("#counter").startswith("0 /")


def test_the_walk_shows_what_to_restore(visit):
    page, tree = visit(), trace(SAMPLES[0]).tree
    page.check("#walk")
    page.click("[data-path='7,15']")
    press(page, "ArrowLeft")
    assert "Bring back eaten fish: 6, 12" in page.inner_text("#restore")
    assert shows(page, tree.steps[-1].state)
    assert shows(page, tree.children[0].children[0].steps[-1].state, "#stale")
    press(page, "End")
    assert "7 + 15 + 11 = 33" in page.inner_text("#sentence")


def test_play_pause_and_slider(visit):
    page = visit()
    page.clock.install()
    press(page, " ")
    page.clock.run_for(2000)
    press(page, " ")
    paused = page.input_value("#slider")
    page.clock.run_for(5000)
    assert page.input_value("#slider") == paused != "0"
    page.fill("#slider", "3")
    assert page.inner_text("#sentence").startswith("Fish 2")


def test_phone_dark_and_motion(visit):
    style = "([selector, name]) => getComputedStyle(document.querySelector(selector))[name]"
    page = visit(viewport={"width": 340, "height": 640}, color_scheme="dark")
    assert page.evaluate("document.documentElement.scrollWidth") <= 340
    assert page.evaluate(style, ["#board .fish", "transitionDuration"]) == "0s"
    dark = page.evaluate(style, ["body", "backgroundColor"])
    page.click("#theme")
    assert page.evaluate(style, ["body", "backgroundColor"]) != dark
    assert (
        visit(reduced_motion="no-preference").evaluate(style, ["#board .fish", "transitionDuration"]) != "0s"
    )


def test_a_failure_opens_at_its_step_beside_the_learners_board(visit):
    page = visit("check", WRONG, "--lang", "ko")
    assert "물고기" in page.inner_text("#sentence")
    assert "28번째 줄" in page.inner_text("#finding")
    assert page.evaluate(DRAWN, "#yours") != page.evaluate(DRAWN, "#board")
    assert page.locator("#yours .changed").count() >= 2
    press(page, "ArrowLeft")
    assert page.is_hidden("#yours")
    page.click("#to-finding")
    assert page.is_visible("#yours")


def test_the_largest_tree(visit):
    board = fixed_boards()["largest-tree"]
    page, nodes = visit("trace", "--lang", "ko", board=board), list(trace(board).tree.walk())
    assert page.locator("#tree button").count() == len(nodes) > 250
    page.check("#walk")
    press(page, "End")
    assert shows(page, nodes[-1].steps[-1].state)
