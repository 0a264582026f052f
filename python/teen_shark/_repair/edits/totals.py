"""Slips in keeping the best total."""

from collections.abc import Iterator
from itertools import islice

from ..._diagnose.source.listing import Listing
from ..._run.editing.splices import Splice
from ..._run.editing.syntax import Form
from .edit import Edit, Reason, assignments, is_declared_here, rewrite


def keep_the_best(listing: Listing) -> Iterator[Edit]:
    keep_larger, others = listing.dialect.keep_larger, listing.coordinates | listing.directions
    for statement in listing.source.all(Form.SIMPLE):
        for target, value in islice(assignments(statement), 1):
            if (
                listing.is_number(target)
                and not is_declared_here(listing, target)
                and value.form is not Form.NUMBER
                and (statement.children[0].operator == "=" or value.form is Form.CALL)
            ):
                cost = 2 + 3 * (listing.sorts.of(target) in others or target.form is Form.INDEX)
                yield rewrite(listing, statement, keep_larger(target.text, value.text), Reason.BEST, cost)
    for call in listing.branches:
        if call.is_under(
            Form.JUMP, Form.SIMPLE
        ):  # it leaves after the first branch, or drops what each gives
            for term in listing.terms(call):
                if term.is_name and term.sort is listing.sorts.of(call):
                    yield rewrite(
                        listing, call.statement, keep_larger(term.text, call.text), Reason.BEST, 2.5
                    )


def number_of_the_meal(listing: Listing) -> Iterator[Edit]:
    """What is added to the total for a branch becomes the number in a cell."""
    for call in listing.branches:
        for total in call.arguments:
            if total.form is Form.BINARY and total.operator == "+":
                added = total.children[-1]
                for term in listing.terms(call):
                    if "][" in term.text and term.is_written and not term.sort.levels:
                        yield rewrite(listing, added, term.text, Reason.WRONG_MEAL, 4)


def default_total(listing: Listing) -> Iterator[Edit]:
    for call in listing.source.all(Form.CALL):
        if (
            call.callee == "max"
            and not call.receiver
            and [each.form for each in call.arguments] == [Form.NAME]
        ):
            names = (term.text for term in listing.terms(call) if term.is_name and not term.sort.levels)
            for index, default in enumerate(("0", *names)):
                splice = Splice(call.end - 1, call.end, f", default={default})")
                yield Edit(Reason.NO_OPTION, 2 + bool(index), call, (splice,))


EDITS = (keep_the_best, number_of_the_meal, default_total)
