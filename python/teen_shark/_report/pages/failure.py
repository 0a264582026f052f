"""Shows a failure: as a page that tells all of it and can be sent to someone else, and in a notebook."""

from ..._grid import Panel, grid_of
from ..._languages.places import Place
from ..._messages import say
from ..._svg import draw_grid
from ..._text import one_line
from ..._trace import trace
from .. import checklist, content
from ..compiler_output import compiler_lines
from ..diagnosis import Diagnosis
from ..highlighting import ColouredText, coloured, excerpt
from ..panels import fault_panels, true_game_panels
from ..result import ReportData
from .paths import without_folders
from .templates import render
from .viewer import viewer_values

_MOST_LINES = 2000  # of one source file


class _SourceLines:
    """The lines of a report's sources, as the templates show them."""

    def __init__(self, report: ReportData) -> None:
        self._report, diagnosis = report, report.diagnosis or Diagnosis()
        # The class and the label of each line that is marked.
        self.marks: dict[Place | None, tuple[str, str]] = {}
        if not report.diagnosis or diagnosis.cause or report.verdict == "CE":
            label = content.cause_label(diagnosis.cause) if diagnosis.cause else say("check.CE")
            for place in content.where_to_look(report), *map(content.place_of, diagnosis.causes):
                self.marks[place] = "cause", label
        for place in content.place_of(diagnosis), *map(content.place_of, diagnosis.faults):
            self.marks.setdefault(place, ("shows", say("explain.shows")))

    def paths(self) -> list[str]:
        """Returns the files to show whole, the one with the cause first."""
        paths = [*(place.file for place in self.marks if place), self._report.path]
        return [path for path in dict.fromkeys(paths) if path and self._text(path).strip()]

    def whole(self, path: str) -> dict[int, list[ColouredText]]:
        """Returns the lines of a file by number. Of a long file, they are those around the first mark."""
        marked = [place.line for place in self.marks if place and place.file == path]
        first = max(1, min(marked, default=1) - _MOST_LINES // 2)
        return dict(enumerate(coloured(path, self._text(path))[first - 1 :][:_MOST_LINES], first))

    def around(self, place: Place, context: int) -> dict[int, list[ColouredText]]:
        """Returns a line and its neighbours by number."""
        return excerpt(place, self._text(place.file), context)

    def _text(self, path: str) -> str:
        return without_folders(self._report.sources.get(path, ""))


def failure_page(report: ReportData, replay: str | None, index: str | None = None) -> str:
    """Returns the page for a failing report. `index` is the address of a group's index, to link back to."""
    values = _values_for(report) | {"replay": replay, "index": index}
    if not (failure := report.failure):
        return render("compile_error.html", **values)
    diagnosis = report.diagnosis or Diagnosis()
    if not diagnosis.eaten or diagnosis.step is None:
        return render("failure.html", **values, **viewer_values(trace(failure.board)))
    route = trace(failure.board, diagnosis.eaten)
    is_a_move = diagnosis.fish == route.steps[-1].fish and (diagnosis.yours or diagnosis.kind == "fish_move")
    frame = diagnosis.step
    # A finding about the board after the round belongs to the shark's choice, and not to the last fish.
    if frame == 16 - len(diagnosis.eaten) and not is_a_move:
        frame += 1
    yours = true_game_panels(failure, diagnosis)[-1] if diagnosis.yours else None
    return render("failure.html", **values, **viewer_values(route, frame, yours))


def for_notebook(report: ReportData) -> str:
    """Returns a report as HTML without scripts."""
    failure, diagnosis = report.failure, report.diagnosis or Diagnosis()
    panels: list[Panel] = []
    if failure and not any(map(fault_panels, diagnosis.faults)):
        panels = true_game_panels(failure, diagnosis) or [Panel(say("trace.start"), grid_of(failure.board))]
    return render("notebook.html", **_values_for(report), panels=panels)


def _values_for(report: ReportData) -> dict[str, object]:
    """Returns all that the macros in `report.html` use."""
    return {
        "report": report,
        "diagnosis": report.diagnosis or Diagnosis(),
        "sources": _SourceLines(report),
        "compiler_lines": compiler_lines(report),
        "checklist": checklist,
        "content": content,
        "fault_panels": fault_panels,
        "draw_grid": draw_grid,
        "one_line": one_line,
    }
