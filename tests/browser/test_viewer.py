"""The pages, in Chromium, Firefox and WebKit."""

from dataclasses import replace

import pytest

import browsers
from browsers import Page
from programs import WRONG, write
from support import SAMPLES, wait_until
from teen_shark import trace
from teen_shark._judge.roster import RosterEntry
from teen_shark._judge.suite import fixed_boards
from teen_shark._messages import InLanguage
from teen_shark._report.pages.failure import failure_page
from teen_shark._report.pages.index import index_page
from teen_shark._report.pages.viewer import game_page
from teen_shark._report.table import TableRow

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
# On how many rows each word of an element is drawn.
ROWS_OF_EACH_WORD = """const walker = document.createTreeWalker($(arguments[0]), NodeFilter.SHOW_TEXT);
const rows = [];
while (walker.nextNode()) {
  for (const word of walker.currentNode.data.matchAll(/\\S+/g)) {
    const range = new Range();
    range.setStart(walker.currentNode, word.index);
    range.setEnd(walker.currentNode, word.index + word[0].length);
    rows.push(range.getClientRects().length);
  }
}
return rows"""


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
    sizes = [(683, 640), (740, 360), (844, 390), (667, 375), (320, 568)]
    for html, size in *((None, size) for size in sizes), (korean, (340, 640)):
        page = visit(html, size)
        assert page.run("return document.documentElement.scrollWidth") <= size[0]
        assert max(page.box("#board svg")["bottom"], page.box("#controls")["bottom"]) <= size[1]
        assert page.box("#board svg")["height"] > 250
        assert page.box("#slider")["width"] > 150
        if size[0] > size[1] * 1.5:  # a phone on its side has the controls beside the board
            assert page.box("#controls")["left"] >= page.box("#board svg")["right"]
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
    page.click("#previous")
    assert not page.is_visible("#yours")
    page.click("#to-finding")
    assert page.is_visible("#yours")


def test_keys_scroll_a_failure_until_the_viewer_has_the_focus(visit, wrong_report):
    page = visit(failure_page(wrong_report, None))
    wrong_step = page.run("return location.hash")
    page.click("h1")
    page.press("↓", " ", "End")
    wait_until(lambda: page.run("return scrollY") > 0)
    assert page.run("return location.hash") == wrong_step
    page.click("#sentence")
    page.press("←")
    assert page.run("return location.hash") != wrong_step


def test_the_copied_source_keeps_its_lines(visit, wrong_report):
    page = visit(failure_page(wrong_report, None))
    copied = page.run("getSelection().selectAllChildren($('.source')); return getSelection().toString()")
    assert copied.splitlines() == WRONG.read_text("utf-8").splitlines()


def test_a_failure_on_a_phone(visit, wrong_report):
    page = visit(
        failure_page(replace(wrong_report, program="wrong_solution.py"), None, "index.html"), (360, 640)
    )
    assert page.run(ROWS_OF_EACH_WORD, "h1") == [1] * 4
    page.click("#tree li li button")
    assert 0 <= page.box("#board svg")["top"] < page.box("#board svg")["bottom"] <= 640


def test_what_must_be_restored_is_beside_the_board(visit, wrong_report):
    for size in (1280, 800), (360, 640), (844, 390):
        page = visit(failure_page(wrong_report, None), size)
        page.open("#path=" + str(wrong_report.failure.board.pairs[0][0]) + "&step=back1&walk")
        assert page.is_visible("#restore")
        assert 0 <= page.box("#restore")["top"] - page.box("#boards")["bottom"] < 20
        assert page.box("#restore")["bottom"] <= page.box("#stage")["bottom"] + 1


def test_the_index_and_a_page_link_to_each_other_and_share_the_theme(visit, wrong_report, tmp_path):
    row = TableRow(RosterEntry("kim/a.py", "kim/a.py", "kim"), wrong_report)
    write(tmp_path, "kim.html", failure_page(wrong_report, None, "보기 page.html"))
    page = visit(index_page([row], {row.entry: "kim.html"}, {}, 1), (360, 640))
    assert page.run("return document.documentElement.scrollWidth") <= 360
    assert page.box("td.place")["right"] <= page.box(".card")["right"]
    assert page.count("td.detail") == 0
    light = page.run(BACKGROUND)
    page.click("#theme")
    dark = page.run(BACKGROUND)
    for link, landmark in ("td a", "#stage"), ("#back", "table"):
        page.click(link)
        wait_until(lambda landmark=landmark: page.count(landmark))
        wait_until(lambda: page.run(BACKGROUND) == dark != light)
    page.run("window.errors = []")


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
