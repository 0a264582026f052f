"""The pages, in Chromium, Firefox and WebKit."""

import pytest

import browsers
from browsers import Page
from programs import write
from support import SAMPLES
from teen_shark import trace
from teen_shark._judge.suite import fixed_boards
from teen_shark._messages import InLanguage
from teen_shark._render.failure_page import failure_page
from teen_shark._render.page import page as game_page

# The fish in each cell, read from where the browser has drawn them.
DRAWN = """const board = arguments[0];
return [...document.querySelectorAll(`${board} .cell`)].map((cell) => {
  const box = cell.getBoundingClientRect();
  const piece = [...document.querySelectorAll(`${board} [data-number]:not(.gone)`)].find((each) => {
    const { x, y } = each.querySelector("text").getBoundingClientRect();
    return box.left < x && x < box.right && box.top < y && y < box.bottom;
  });
  return Number(piece?.dataset.number ?? 0);
})"""
BACKGROUND = "return getComputedStyle(document.body).backgroundColor"
STOP_THE_CLOCK = """window.setInterval = (tick) => (window.tick = tick, 1);
window.clearInterval = () => { window.tick = null }"""
# Where the buttons are at each step of the timeline.
BUTTON_PLACES = """const slider = $("#slider");
return Array.from({ length: Number(slider.max) + 1 }, (_, step) => {
  slider.value = step;
  slider.dispatchEvent(new Event("input"));
  const { x, y } = $("#next").getBoundingClientRect();
  return `${Math.round(x + scrollX)} ${Math.round(y + scrollY)}`;
})"""


@pytest.fixture(scope="module", params=["chromium", "firefox", "webkit"])
def driver(request):
    with getattr(browsers, request.param)() as driver:
        driver.set_window_size(1500, 1100)
        yield driver


@pytest.fixture
def visit(driver, tmp_path):
    """The test fails if the page meets an error, or fetches anything."""
    pages = []

    def open_page(html=None, size=(1280, 800), board=SAMPLES[0]):
        pages.append(Page(driver, write(tmp_path, "보기 page.html", html or game_page(trace(board))), size))
        return pages[-1]

    yield open_page
    assert pages[-1].trouble() == []


def shows(page, state, board="#board"):
    return page.run(DRAWN, board) == [number for row in state.numbers() for number in row]


def node(path):
    return f"[data-path='{path}']"


def test_stepping_draws_every_state(visit):
    page = visit()
    for step in trace(SAMPLES[0]).steps[:18]:
        page.press("→")
        assert page.text("#sentence") == str(step)
        assert shows(page, step.state)
        if step.state.next_fish is None:
            page.press("→")
    page.press("End")
    assert "goes home with 33" in page.text("#sentence")
    page.press("←", "←")
    assert shows(page, trace(SAMPLES[0]).steps[-2].state)


def test_branches_and_the_address(visit):
    page = visit()
    page.click(node("7,12,6"))
    assert page.run("return location.hash") == "#path=7,12,6&step=0"
    page.press("↓", "↓")
    assert page.text("#sentence").startswith("The shark eats 8")
    light = page.run(BACKGROUND)
    page.click("#theme")
    dark = page.run(BACKGROUND)
    page.press("←", "←")  # to before the fork
    page.reload()
    assert shows(page, trace(SAMPLES[0]).steps[15].state)
    assert page.run(BACKGROUND) == dark != light
    page.press("End")
    assert page.text("#total") == "15"
    page.open("#path=<b>&step=99&route=x&theme=y")
    assert page.text("#counter").startswith("0 /")


def test_a_click_takes_the_best_route_from_its_node(visit):
    page, tree = visit(board=SAMPLES[2]), trace(SAMPLES[2]).tree
    (poor,) = (each for each in tree.children if (each.fish, each.best) == (16, 28))
    page.click(node(f"12,{poor.fish}"))
    page.click(node("12"))
    page.press("End")
    assert page.text("#total") == "76"


def test_the_walk(visit):
    page, tree = visit(), trace(SAMPLES[0]).tree
    page.click("#walk")
    page.click(node("7,15"))
    page.press("←")
    assert "Bring back eaten fish: 6, 12" in page.text("#restore")
    assert shows(page, tree.steps[-1].state)
    assert shows(page, tree.children[0].children[0].steps[-1].state, "#stale")
    page.press("↓")
    assert page.text("#sentence").startswith("The shark eats 15")
    page.press("←", "↑")
    assert page.text("#sentence").startswith("The shark eats 12")

    page.click(node("7,8"))
    page.press("←")
    page.click("#walk")  # at a return: the same fork, and on by the same branch
    assert page.text("#sentence").startswith("Along ↘ the shark may eat 12")
    page.press("→")
    assert page.text("#sentence").startswith("The shark eats 8")

    page.click("#walk")
    page.press("End")
    assert ("7 + 15 + 11 = 33" in page.text("#sentence"), page.text("#total")) == (True, "33")
    assert shows(page, trace(SAMPLES[0]).steps[-1].state)
    page.click("#walk")
    assert "goes home with 33" in page.text("#sentence")


def test_space_plays_after_any_click_and_presses_what_tab_reached(visit):
    page = visit()
    page.run(STOP_THE_CLOCK)
    for control in "#next", "#theme", "#walk", node("7,12"):
        page.click(control)
        before = page.run("return location.hash")
        page.press(" ")
        assert (page.text("#play"), page.run("return location.hash")) == ("Pause", before)
        page.run("window.tick()")
        assert page.run("return location.hash") != before
        page.press(" ")
        assert (page.text("#play"), page.run("return window.tick")) == ("Play", None)
    page.click("#previous")
    step = int(page.run("return $('#slider').value"))
    page.press("Tab", "Tab", " ")
    assert (page.text("#play"), page.run("return $('#slider').value")) == ("Play", str(step + 1))


def test_the_board_fits_and_the_buttons_stay(visit):
    with InLanguage("ko"):
        korean = game_page(trace(SAMPLES[0]))
    for html, size in (None, (683, 640)), (None, (740, 360)), (None, (340, 640)), (korean, (340, 640)):
        page = visit(html, size)
        assert page.run("return document.documentElement.scrollWidth") <= size[0]
        assert max(page.box("#board svg")["bottom"], page.box("#controls")["bottom"]) <= size[1]
        assert page.box("#board svg")["height"] > 250
        page.run("$('#walk').click()")
        assert len(set(page.run(BUTTON_PLACES))) == 1


def test_a_failure_opens_at_its_step_with_the_whole_story(visit, wrong_report):
    with InLanguage("ko"):
        page = visit(failure_page(wrong_report, "teen-shark check --replay"))
    assert page.text("#sentence").startswith("1번 물고기가")
    assert page.run(DRAWN, "#yours") != page.run(DRAWN, "#board")
    assert page.count("#yours .changed") >= 2
    assert "wrong_solution.py:25" in page.text("#finding h2")
    assert "`" not in page.text("#finding")
    source, cause = page.box(".source"), page.box(".source .cause")
    assert source["top"] < cause["top"] < source["bottom"]
    assert not page.is_visible("details pre")
    page.click("summary")
    assert "+            direction = (board[row][column][1]" in page.text("details pre")
    page.press("←")
    assert not page.is_visible("#yours")
    page.click("#to-finding")
    assert page.is_visible("#yours")


def test_a_failure_has_room_on_any_screen(visit, wrong_report):
    html = failure_page(wrong_report, None)
    for width, height in (1280, 800), (1366, 640), (360, 640):
        page = visit(html, (width, height))
        assert page.box("#finding p:nth-of-type(2)")["bottom"] < height  # why the line is the cause
        assert page.run("return document.documentElement.scrollWidth") <= width
        assert page.run("return $('#finding').scrollHeight <= $('#finding').clientHeight")
        assert page.box("#tree")["height"] > 100
        assert len(set(page.run(BUTTON_PLACES))) == 1


def test_the_largest_tree(visit):
    board = fixed_boards()["largest-tree"]
    html = game_page(trace(board))
    page = visit(html)
    assert len(html.encode()) < 1_000_000
    assert page.count("#tree button") == len(list(trace(board).tree.walk())) > 250
    page.click("#walk")
    page.press("End", "←")
    assert shows(page, list(trace(board).tree.walk())[-1].steps[-1].state)


@pytest.mark.parametrize("driver", ["chromium"], indirect=True)
def test_the_systems_wishes_for_colour_and_motion(visit, driver):
    def styles(**wishes):
        features = [
            {"name": f"prefers-{name.replace('_', '-')}", "value": value} for name, value in wishes.items()
        ]
        driver.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        page = visit()
        return page.run(BACKGROUND), page.run("return getComputedStyle($('#board .fish')).transitionDuration")

    dark, still = styles(color_scheme="dark", reduced_motion="reduce")
    light, moving = styles()
    assert dark != light
    assert still == "0s" != moving
