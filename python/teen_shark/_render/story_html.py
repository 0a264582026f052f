"""A report as HTML without scripts, for a page or a notebook. All text passes through `text`."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from html import escape

from .._diagnose.diagnosis import Diagnosis, Fault
from .._messages import say
from .._report import Failure, Report
from .._run.documents import Document, Location
from .._text import one_line
from . import checklist, story
from .document import asset
from .listing import Token, coloured, excerpt
from .paths import without_folders
from .svg import draw, draw_grid

_MOST_LINES = 2000  # of one source file
_CONTEXT = 2


def text(plain: str) -> str:
    return escape(story.as_line(without_folders(plain)))


def headline(report: Report) -> str:
    verdict = f'<b class="verdict{" passed" * report.ok}">{text(story.verdict(report))}</b>'
    return f"{verdict} {text(report.program)}"


def for_notebook(report: Report) -> str:
    failure, diagnosis = report.failure, report.diagnosis
    parts = [f"<p>{headline(report)}</p>", *finding(report)]
    if failure:
        if not (diagnosis and any(map(checklist.panels, diagnosis.faults))):
            shown = story.panels(failure, diagnosis) if diagnosis else []
            pictures = [(each.title, draw_grid(each.grid, each.marked)) for each in shown]
            parts.append(_figures(pictures or [(say("trace.start"), draw(failure.board))]))
        parts += failing_board(failure)
    body = "".join([*parts, *repair(report), *measures(report)])
    # A notebook would take text between two dollar signs for a formula.
    classes = "teen-shark in-notebook tex2jax_ignore mathjax_ignore"
    return f'<div class="{classes}"><style>{asset("story.css")}</style>{body}</div>'


def finding(report: Report, *, with_code: bool = True) -> Iterator[str]:
    if report.compiler_output:
        yield _block(story.compiler_lines(report))
    diagnosis = report.diagnosis or Diagnosis()
    yield from _checklist(diagnosis)
    cause, shows = story.location(diagnosis.cause), story.location(diagnosis)
    for each, place in story.causes(diagnosis):
        yield _heading(story.cause_label(each), place)
        yield _excerpt(report, place, _CONTEXT if with_code else 0)
        yield _paragraph(filter(None, [each.reason]))
    yield _paragraph(story.remarks_on_causes(diagnosis))
    yield from (f'<p class="note">{_sentence(note.text)}</p>' for note in report.notes)
    for fault in diagnosis.faults:
        yield from _fault(report, fault)
    if not diagnosis.has_checklist and (story.seen_kind(diagnosis) or (shows and shows != cause)):
        yield _heading(say("explain.shows"), shows, story.seen_kind(diagnosis))
        if shows and shows != cause:
            yield _excerpt(report, shows, _CONTEXT if with_code and not cause else 0)
    yield _paragraph(checklist.further_observations(diagnosis), say("explain.observed"))
    yield _paragraph(checklist.further_guesses(diagnosis), say("explain.guess"))
    if diagnosis.snippet:
        yield _paragraph([say("explain.paste")]) + _block(diagnosis.snippet.splitlines())


def _checklist(diagnosis: Diagnosis) -> Iterator[str]:
    items = ""
    for row in checklist.rows(diagnosis):
        place = f" <code>{text(str(row.place))}</code>" if row.place else ""
        stage = f"<b>{checklist.mark(row.status)} {text(row.stage)}</b>"
        items += f'<li class="{row.status}">{stage}<span>{_sentence(row.text)}{place}</span></li>'
    if items:
        yield f'<ul class="checklist">{items}</ul>'
    yield _paragraph(filter(None, [diagnosis.next_step]), say("explain.next"))


def _fault(report: Report, fault: Fault) -> Iterator[str]:
    place = story.location(fault)
    yield _heading(say("explain.shows"), place, say(f"explain.kind_{fault.kind}") if fault.kind else "")
    if place:
        yield _excerpt(report, place, 0)
    yield _paragraph(checklist.values(fault), say("explain.values"))
    if report.failure and fault.board != report.failure.board:
        yield _paragraph([f"`{one_line(fault.board)}`"], say("explain.on_board"))
    yield _paragraph(fault.observed, say("explain.observed"))
    if panels := checklist.panels(fault):
        yield _figures([(each.title, draw_grid(each.grid, each.marked)) for each in panels])
    yield _paragraph(filter(None, [fault.hint]), say("explain.hint"))


def _figures(pictures: list[tuple[str, str]]) -> str:
    figures = (f"<figure><figcaption>{text(title)}</figcaption>{svg}</figure>" for title, svg in pictures)
    return f'<div class="pictures">{"".join(figures)}</div>'


def failing_board(failure: Failure, replay: str | None = None) -> Iterator[str]:
    yield f"<h2>{text(say('check.failing_board'))}</h2>{_block(str(failure.board).splitlines(), 'whole')}"
    rows = (
        f"<dt>{text(label)}</dt><dd>{_block(lines)}</dd>" for label, lines in story.outcome(failure).items()
    )
    yield f"<dl>{''.join(rows)}</dl>"
    if replay:
        yield f"<h2>{text(say('check.replay'))}</h2>{_block([replay], 'whole')}"


def measures(report: Report) -> Iterator[str]:
    if report.usage:
        yield f'<p class="soft">{text(story.ran(report))} · {text(story.usage(report.usage))}</p>'


def sources(report: Report) -> Iterator[str]:
    """Whole files, the one with the cause first."""
    places = [story.where_to_look(report), *_places_of_causes(report), *_places_of_faults(report)]
    documents = filter(None, [*(place.document for place in places if place), report._document])
    for document in dict.fromkeys(each for each in documents if each.text.strip()):
        marked = [place.line for place in places if place and place.document == document]
        first = max(1, min(marked, default=1) - _MOST_LINES // 2)
        lines = dict(enumerate(coloured(_without_absolute_paths(document))[first - 1 :][:_MOST_LINES], first))
        yield f"<h2>{text(document.label)}</h2>{_code(report, document, lines, 'source')}"


def repair(report: Report) -> Iterator[str]:
    """Closed, for one who would rather find it."""
    diagnosis = report.diagnosis or Diagnosis()
    if found := diagnosis.fix or diagnosis.partial or diagnosis._withheld:
        sorts = {"+": "added", "-": "removed", "@": "comment"}
        diff = "\n".join(
            f'<span class="{sorts.get(line[:1], "")}">{escape(without_folders(line))}</span>'
            for line in story.diff_lines(found)
        )
        yield (
            f"<details><summary>{text(say('cause.reveal'))}</summary>{_paragraph([story.repair_claim(found)])}"
            f"<pre>{diff}</pre>{_paragraph(story.next_fault(found), say('cause.next'))}</details>"
        )


def _places_of_faults(report: Report) -> list[Location | None]:
    faults = report.diagnosis.faults if report.diagnosis else ()
    return [story.location(report.diagnosis), *map(story.location, faults)]


def _places_of_causes(report: Report) -> list[Location | None]:
    return [story.location(cause) for cause in report.diagnosis.causes] if report.diagnosis else []


def _without_absolute_paths(document: Document) -> Document:
    return replace(document, text=without_folders(document.text))


def _heading(label: str, place: Location | None, kind: str = "") -> str:
    where = f" <code>{text(str(place))}</code>" if place else ""
    return f"<h2>{text(label)}{where} <span>{text(kind)}</span></h2>"


def _sentence(plain: str) -> str:
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", text(plain))


def _paragraph(sentences: Iterable[str], label: str = "") -> str:
    # One that ends with a quotation has no full stop to part it from the next.
    body = "".join(_sentence(each) + (" " if each.endswith(".") else "<br>") for each in sentences)
    return body and f"<p>{f'<i>{text(label)}</i> ' * bool(label)}{body.removesuffix('<br>')}</p>"


def _block(lines: Iterable[str], sort: str = "") -> str:
    return f'<pre class="{sort}">' + "\n".join(map(text, lines)) + "</pre>"


def _excerpt(report: Report, place: Location, context: int) -> str:
    lines = excerpt(place._replace(document=_without_absolute_paths(place.document)), context)
    return _code(report, place.document, lines, "excerpt") if lines else ""


def _code(report: Report, document: Document, lines: dict[int, list[Token]], sort: str) -> str:
    diagnosis, marks = report.diagnosis, {}
    for place in _places_of_faults(report):
        marks[place] = "shows", say("explain.shows")
    if not diagnosis or diagnosis.cause or report.verdict == "CE":
        label = story.cause_label(diagnosis.cause) if diagnosis and diagnosis.cause else say("check.CE")
        for place in story.where_to_look(report), *_places_of_causes(report):
            marks[place] = "cause", label
    rows = []
    for number, tokens in lines.items():
        mark, label = marks.get(Location(document, number), ("", ""))
        code = "".join(
            f'<span class="{kind}">{escape(piece)}</span>' if kind else escape(piece)
            for piece, kind in tokens
        )
        tag = f' data-mark="{text(label)}"' * bool(mark and sort == "source")
        rows.append(f'<span class="line {mark}" data-line="{number}"{tag}>{code}</span>')
    return f'<pre class="code {sort}">{"".join(rows)}</pre>'
