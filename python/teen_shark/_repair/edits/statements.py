"""Statements that are missing, needless, or out of place."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from ..._diagnose.source.listing import Listing, Term
from ..._run.editing.splices import Splice
from ..._run.editing.syntax import Form, Node
from .edit import Edit, Reason, assignments, is_declared_here, is_target, neighbours, rewrite

_MOST_VALUES = 10  # for one new assignment
_JUMPS = ("continue", "break", "return")  # from the one that leaves the least
_NEAR = 4  # statements, which is as far as one is moved


def _declares(listing: Listing, statement: Node) -> bool:
    return (
        any(is_declared_here(listing, node) for node in statement.head()) and statement.form is not Form.LOOP
    )


def other_jump(listing: Listing) -> Iterator[Edit]:
    end = listing.dialect.END
    for statement in listing.source.all(Form.JUMP):
        loop, word = statement.inside(Form.LOOP, Form.FUNCTION), statement.operator
        if not (loop and loop.form is Form.LOOP):
            continue
        jumps = {"continue": 1.0, "break": 1.0} | dict.fromkeys(listing.ends_function(statement), 3)
        for jump, cost in jumps.items():
            is_too_soon = _JUMPS.index(jump) < _JUMPS.index(word)
            edit = rewrite(listing, statement, jump + end, Reason.ENDS_TOO_SOON, cost)
            yield edit._replace(reason=edit.reason if is_too_soon else Reason.GOES_ON, subject=word)
        if statement.children and statement.children[0].form is Form.CALL:
            edit = rewrite(listing, statement, statement.children[0].text + end, Reason.ENDS_TOO_SOON, 2)
            yield edit._replace(subject=word)
        if word != "continue" and (advancing := _advancing(listing, loop)):
            splice = listing.replace_with(statement, [*advancing, f"continue{end}"])
            yield Edit(Reason.ENDS_TOO_SOON, 1.2, statement, (splice,), word)
    for statement in listing.source.all(Form.IF):
        if statement.operator == "if" and not statement.child("alternative"):
            splice = Splice(statement.start, statement.start + 2, "while")
            yield Edit(Reason.ONLY_ONCE, 2.5, statement, (splice,), statement.children[0].core.text)


def _advancing(listing: Listing, loop: Node) -> list[str]:
    """Returns the statements that end a `while` loop by stepping on, which a `continue` would skip."""
    body = loop.child("body")
    if loop.type != "while_statement" or not body:
        return []
    steps = takewhile(lambda each: each.form is Form.SIMPLE and "+" in each.text, reversed(body.children))
    return [each.text for each in steps][:2][::-1]


def no_shortcut(listing: Listing) -> Iterator[Edit]:
    """Deletes a test by which the search leaves early, such as a bound or a memo."""
    searches = {listing.function_of(call) for call in listing.branches}
    for statement in listing.source.all(Form.IF):
        body = statement.child("consequence")
        last = body.children[-1] if body and body.form is Form.BLOCK and body.children else body
        is_plain = statement.is_statement and not statement.child("alternative")
        if last and last.form is Form.JUMP and is_plain and listing.function_of(statement) in searches:
            yield Edit(Reason.SKIPS_A_ROUTE, 2, statement, (listing.delete(statement),), last.operator)


def new_jump(listing: Listing) -> Iterator[Edit]:
    for statement in listing.statements:
        owner = statement.inside(Form.LOOP, Form.FUNCTION)
        is_last = not neighbours(statement)[1] and statement.form is not Form.JUMP
        if is_last and owner and (statement.inside(Form.IF) or owner.form is Form.LOOP):
            jumps = {"break": 2, "continue": 4} if owner.form is Form.LOOP else {}
            jumps |= dict.fromkeys(listing.ends_function(statement), 4)
            for jump, cost in jumps.items():
                splice = listing.after(statement, jump + listing.dialect.END)
                yield Edit(Reason.MISSING_STOP, cost, statement, (splice,))


def _ends_a_turn(statement: Node) -> Iterator[bool]:
    """For it and each statement around it, short of the loop: whether nothing follows."""
    inner = takewhile(lambda each: each.form is not Form.LOOP, (statement, *statement.ancestors()))
    return (not neighbours(each)[1] for each in inner if each.is_statement)


def deletion(listing: Listing) -> Iterator[Edit]:
    for statement in listing.statements:
        if statement.form in (Form.SIMPLE, Form.JUMP, Form.IF) and not _declares(listing, statement):
            is_afterthought = (
                statement.form is Form.JUMP and not statement.children and all(_ends_a_turn(statement))
            )
            yield Edit(
                Reason.NEEDLESS, 0.9 if is_afterthought else 3.2, statement, (listing.delete(statement),)
            )
        body = statement.child("consequence")
        if statement.form is Form.IF and body and not statement.child("alternative"):
            inner = body.children if body.form is Form.BLOCK else [body]
            text = "\n".join(map(listing.unindented, inner))
            edit = Edit(
                Reason.NEEDLESS_TEST,
                4,
                statement,
                (listing.replace(statement, text),),
                statement.children[0].core.text,
            )
            yield from [edit] * bool(statement.is_under(Form.BLOCK))


def other_place(listing: Listing) -> Iterator[Edit]:
    """Further up or down its block, out of it, or into the one beside it."""
    for statement in listing.statements:
        declares = _declares(listing, statement) and listing.dialect.HAS_BRACES
        is_work = any(node.form is Form.CALL or listing.sorts.of(node).levels for node in statement.head())
        if (
            (declares and not is_work)
            or statement.text.count("\n") > _NEAR
            or not statement.is_under(Form.BLOCK)
        ):
            continue
        earlier, later = neighbours(statement)
        places = [(listing.before, each, float(far)) for far, each in enumerate(earlier[:_NEAR])]
        places += [
            (listing.after, each, far) for far, each in enumerate(later[:_NEAR]) if each.form is not Form.JUMP
        ]
        if (owner := statement.parent and statement.parent.statement) and owner.form in (Form.IF, Form.LOOP):
            places += [(listing.before, owner, len(earlier) / 2), (listing.after, owner, len(later) / 2)]
        for each in earlier[:1] + later[:2]:
            body = each.child("body", "consequence") if each.form in (Form.IF, Form.LOOP) else None
            if body and body.form is Form.BLOCK and body.children:
                put = listing.before if body.children[-1].form is Form.JUMP else listing.after
                places += [(listing.before, body.children[0], 0.5), (put, body.children[-1], 0.5)]
        for put, place, far in places:
            splices = listing.delete(statement), put(place, listing.unindented(statement))
            if place.is_under(Form.BLOCK) and _may_go(listing, statement, place.parent, splices[1].start):
                cost = 5 + min(far, _NEAR) / 2 + declares
                reason = Reason.TOO_EARLY if splices[1].start > statement.start else Reason.TOO_LATE
                yield Edit(reason, cost, statement, splices, declares=declares)


def _may_go(listing: Listing, statement: Node, block: Node | None, offset: int) -> bool:
    """Whether every name keeps its meaning there, and every jump its loop."""
    if not (block and listing.dialect.HAS_BRACES):
        return True
    visible = listing.variables.visible(block, offset)
    for node in statement.walk():
        variable, loop = listing.variables.of(node), node.inside(Form.LOOP)
        if variable and statement.holds(variable.binding):
            outside = (use for use in variable.uses if not statement.holds(use))
            is_lost = any(use.start < offset or not block.holds(use) for use in outside)
        elif node.form is Form.JUMP and loop:
            is_lost = not (statement.holds(loop) or loop.holds(block))
        else:
            is_lost = variable is not None and variable not in visible
        if is_lost:
            return False
    return True


def same_for_another(listing: Listing) -> Iterator[Edit]:
    """What is done to the grid of numbers, say, is done to that of directions too."""
    for statement in listing.statements:
        if statement.form is not Form.SIMPLE or _declares(listing, statement):
            continue
        for variable in listing.variables.within(statement):
            sort = listing.sorts.of(variable)
            for term in listing.terms(statement) if sort.levels else ():
                if term.is_name and term.text != variable.name and listing.may_stand_for(term, variable):
                    text = re.sub(rf"(?<![\w.]){variable.name}\b", term.text, listing.unindented(statement))
                    yield Edit(
                        Reason.MISSING_STEP, 4.5, statement, (listing.after(statement, text),), term.text
                    )


def new_assignment(listing: Listing) -> Iterator[Edit]:
    end, tables = listing.dialect.END, listing.table_sorts
    for statement, is_after, cost in _gaps(listing):
        block = statement.parent or statement
        terms = listing.terms(block, statement.end if is_after else statement.start)
        nearby = {each for other in block.children for each in listing.variables.within(other)}
        written = [target for other in block.children for target, _ in assignments(other)]
        put = listing.after if is_after else listing.before
        for target in terms:
            if listing.sorts.of(target.variables[0]) in tables or (target.is_name and target.sort.levels):
                continue
            if target.is_name and listing.would_shadow(target.variables[0], statement):
                continue
            strangers = sum(each not in nearby for each in target.variables)
            is_set_here = any(each.text == target.text for each in written)
            base = 0.5 + cost + strangers + is_set_here + (not target.is_written) / 2
            for value, more in islice(_values(listing, target, terms), _MOST_VALUES):
                splice = put(statement, f"{target.text} = {value}{end}")
                yield Edit(Reason.MISSING_STEP, base + more, statement, (splice,), target.variables[0].name)
            for term in terms if target.is_name and _may_be_total(listing, target) else ():
                if term.is_written and term is not target and _may_be_total(listing, term):
                    splice = put(statement, f"{target.text} += {term.text}{end}")
                    yield Edit(Reason.MISSING_STEP, cost + 3.5, statement, (splice,), target.text)


def _may_be_total(listing: Listing, term: Term) -> bool:
    is_counter = term.is_name and term.variables[0].owner.form is Form.LOOP
    is_number = not term.sort.levels and "flag" not in term.sort.traits
    return is_number and not is_counter and term.sort not in listing.coordinates | listing.directions


def _values(listing: Listing, target: Term, terms: list[Term]) -> Iterator[tuple[str, float]]:
    dialect, sort = listing.dialect, target.sort
    if "flag" in sort.traits:
        yield from ((dialect.FALSE, 0), (dialect.TRUE, 0))
    is_counter = target.is_name and target.variables[0].owner.form is Form.LOOP
    is_bound = sort in listing.coordinates | listing.directions
    if not (is_counter or target.is_name or "flag" in sort.traits):
        yield from ((mark, 3 if is_bound else 0.5) for mark in list(sort.marks)[:_NEAR])
    for term in () if is_counter else terms:
        if (
            term.sort is sort
            and term.text != target.text
            and (term.is_name or (term.is_written and not target.is_name))
        ):
            yield term.text, 1.5 + (not term.is_name) + target.is_name


def _gaps(listing: Listing) -> Iterator[tuple[Node, bool, float]]:
    """Both ends of each run of plain statements, and on either side of a branch."""
    for statement in listing.statements:
        earlier, later = neighbours(statement)
        calls = [node for node in statement.head() if node.form is Form.CALL and listing.called(node)]
        is_branch = any(call in listing.branches for call in calls)
        stores = any(
            is_target(node) and not node.is_under(Form.STEP) and node.form is not Form.NAME
            for node in statement.head()
        )
        if is_branch or (calls and statement.form in (Form.SIMPLE, Form.DECLARATION)):
            yield statement, False, 3 if is_branch else 4
            if statement.form is not Form.JUMP:
                yield statement, True, 3 if is_branch else 5
        elif stores and statement.form is Form.SIMPLE:
            if not (later and later[0].form is Form.SIMPLE):
                yield statement, True, 3
            if not (earlier and earlier[0].form is Form.SIMPLE):
                yield statement, False, 3.2
        elif any(statement.holds(call) for call in listing.branches) and statement.form is Form.LOOP:
            yield statement, False, 3.5
            yield statement, True, 4.5
        elif statement.form in (Form.JUMP, Form.IF) and earlier:
            yield statement, False, 4.5


EDITS = (
    other_jump,
    no_shortcut,
    new_jump,
    deletion,
    other_place,
    same_for_another,
    new_assignment,
)
