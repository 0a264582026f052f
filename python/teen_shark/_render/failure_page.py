"""The page for one failure. It tells all of it, so that it can be sent to someone else."""

from .._diagnose.diagnosis import Diagnosis
from .._messages import say
from .._report import Failure, Report
from .._trace import trace
from . import story, story_html
from .document import document
from .page import Comparison, Story, page
from .paths import without_folders
from .story_html import text


def failure_page(report: Report, replay: str | None) -> str:
    failure, title = report.failure, f"{report.verdict} · {story.as_line(without_folders(report.program))}"
    comparison = _comparison(failure, report.diagnosis) if failure and report.diagnosis else None
    differs = story.mismatch(report)
    finding = f'<p class="mismatch">{text(differs)}</p>' * bool(differs)
    finding += "".join(story_html.finding(report, with_code=False))
    if comparison:
        finding += f'<button id="to-finding" type="button">{text(say("viewer.to_finding"))}</button>'
    cards = {
        "source": "".join([*story_html.sources(report), *story_html.repair(report)]),
        "failure": "".join([*story_html.failing_board(failure, replay), *story_html.measures(report)])
        if failure
        else "",
    }
    lead, rest = _card("finding", finding), "".join(map(_card, cards, cards.values()))
    if not failure:
        return document(
            title, f"<header><h1>{story_html.headline(report)}</h1></header>{lead}{rest}", "story.css"
        )
    route = trace(failure.board, report.diagnosis.eaten if comparison and report.diagnosis else None)
    return page(route, Story(title, story_html.headline(report), lead, rest, comparison))


def _card(name: str, content: str) -> str:
    return content and f'<section id="{name}" class="card teen-shark">{content}</section>'


def _comparison(failure: Failure, diagnosis: Diagnosis) -> Comparison | None:
    if not diagnosis.eaten or diagnosis.step is None:
        return None
    last = trace(failure.board, diagnosis.eaten).steps[-1]
    round_length = 16 - len(diagnosis.eaten)
    is_a_move = diagnosis.fish == last.fish and (diagnosis.yours or diagnosis.kind == "fish_move")
    # A finding about the board after the round belongs to the shark's choice, and not to the last fish.
    step = diagnosis.step + (diagnosis.step == round_length and not is_a_move)
    return Comparison(step, story.panels(failure, diagnosis)[-1] if diagnosis.yours else None)
