"""Stored pickles keep opening, and new ones name only public classes."""

import io
import pickle
import subprocess
import sys

import pytest

import teen_shark
from support import DATA, SAMPLES
from teen_shark import UsageError, check, trace
from teen_shark._diagnose.stages import KINDS

NO_CHECKLIST = {"faults": [], "next_step": None, "stages": dict.fromkeys(KINDS, "unseen")}


def test_reports_with_a_cause_still_open():
    stored = pickle.loads((DATA / "stored" / "reports-2.pickle").read_bytes())
    for report, data in zip(stored["reports"], stored["as_dicts"], strict=True):
        cause = data["diagnosis"]["cause"] | {"reason": ""}
        added = {"cause": cause, "causes": [cause]} | NO_CHECKLIST
        assert report.to_dict() == data | {"diagnosis": data["diagnosis"] | added}
        text = "".join(str(report).split())
        for each in *report.diagnosis.observed, report.diagnosis.why[0], report.diagnosis.source, "yours":
            assert "".join(each.split()) in text
        assert "<svg" in report._repr_html_()


def test_released_reports_still_open():
    stored = pickle.loads((DATA / "stored" / "reports-1.pickle").read_bytes())
    assert (stored["check"], type(stored["error"])) == (check, UsageError)
    assert [report.verdict for report in stored["reports"]] == ["WA", "AC", "WA", "CE"]
    for report, data, text in zip(stored["reports"], stored["as_dicts"], stored["texts"], strict=True):
        failure = data["failure"] and data["failure"] | {"signal": None}
        added = {"cause": None, "causes": [], "why": [], "fix": None, "partial": None} | NO_CHECKLIST
        diagnosis = data["diagnosis"] and data["diagnosis"] | added
        assert report.to_dict() == data | {"failure": failure, "usage": None, "diagnosis": diagnosis}
        # The layout is new, and all that the stored text told is still told.
        told = [report.program, *(note.text for note in report.notes), report.compiler_output or ""]
        told += [*report.diagnosis.observed, *report.diagnosis.guesses] if report.diagnosis else []
        told += [report.diagnosis.source or ""] if report.diagnosis else []
        told += [str(report.failure.board)] if report.failure else []
        for each in told:
            assert "".join(each.split()) in "".join(text.split())
            assert "".join(each.split()) in "".join(str(report).split())
        assert report.verdict in repr(report)
        assert report.verdict in report._repr_html_()
        assert pickle.loads(pickle.dumps(report)) == report


class NameCollector(pickle.Unpickler):
    def find_class(self, module, name):
        self.names.add((module, name))
        return super().find_class(module, name)


def names_in(value):
    unpickler = NameCollector(io.BytesIO(pickle.dumps(value)))
    unpickler.names = set()
    unpickler.load()
    return {(module, name) for module, name in unpickler.names if module != "builtins"}


def test_new_pickles_name_only_public_classes(wrong_report):
    stored = [pickle.loads((DATA / "stored" / f"reports-{layout}.pickle").read_bytes()) for layout in (1, 2)]
    route = trace(SAMPLES[0])
    classes = [each for name in teen_shark.__all__ if isinstance(each := getattr(teen_shark, name), type)]
    names = names_in([wrong_report, stored, route, route.tree, classes, teen_shark.run, trace])
    assert names <= {("teen_shark", name) for name in teen_shark.__all__}


def test_an_old_report_keeps_its_source_and_its_hidden_repair():
    report, *_ = pickle.loads((DATA / "stored" / "reports-2.pickle").read_bytes())["reports"]
    assert report.sources[report.path].splitlines()[24].strip() == report.diagnosis.cause.source
    assert report.diagnosis.hidden_repair.diff.startswith("--- a/wrong_solution.py")
    assert report.diagnosis.legal_steps > 0


@pytest.mark.parametrize("name", ["reports-1", "reports-2", "values-1"])
def test_a_stored_pickle_opens_before_the_package_is_imported(name):
    script = "import pickle, sys; print(bool(pickle.load(open(sys.argv[1], 'rb'))))"
    assert (
        subprocess.check_output([sys.executable, "-c", script, DATA / "stored" / f"{name}.pickle"]).strip()
        == b"True"
    )


@pytest.mark.parametrize(
    ("module", "name"), [("_run.one_board", "run"), ("_check", "check"), ("_trace", "trace")]
)
def test_a_function_that_was_stored_by_its_old_module_opens(module, name):
    script = f"import pickle; print(pickle.loads(b'cteen_shark.{module}\\n{name}\\n.').__name__)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == name
