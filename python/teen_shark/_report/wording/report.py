"""Makes a `Report` of the facts."""

from ..._core import solve
from ..._languages.remark import Remark
from ..._process.crashes import describe_crash
from ..._process.output import abridge
from ..facts import Facts, FailedRun
from ..report import Report
from ..result import Failure, Note
from .diagnosis import DiagnosisWriter
from .notes import note_text


def make_report(facts: Facts) -> Report:
    """Returns the report, in the current language."""
    sources = {facts.source.label: facts.source.text} if facts.source else {}
    remarks, diagnosis = list(facts.remarks), None
    try:
        diagnosis = DiagnosisWriter(sources).write(
            facts.examination, facts.repair, shows_patch=facts.wants_fix
        )
    except Exception as error:  # the verdict stands without an explanation
        remarks.append(not_explained(error))
    return Report(
        program=facts.name,
        verdict=facts.verdict,
        boards=facts.boards,
        seed=facts.seed,
        failure=_failure(facts.failed) if facts.failed else None,
        diagnosis=diagnosis,
        notes=tuple(Note(remark.id, note_text(remark)) for remark in remarks),
        compiler_output=facts.compiler_output,
        usage=facts.usage,
        path=facts.source.label if facts.source else None,
        sources=sources,
    )


def not_explained(error: Exception) -> Remark:
    """Returns the remark that says that we ourselves have failed to explain a verdict."""
    return Remark("not_explained", {"error": f"{type(error).__name__}: {error}"})


def _failure(failed: FailedRun) -> Failure:
    board, run, answer = failed
    streams = abridge(run.stdout), abridge(run.stderr)
    return Failure(board, solve(board), answer, *streams, run.exit_code, describe_crash(run.exit_code))
