"""Edits to statements that are missing, needless, or out of place."""

import re
from collections.abc import Iterator
from itertools import islice, takewhile

from ..._diagnose.source.analysis import SourceAnalysis, Term
from ..._languages.syntax.splices import Splice
from ..._languages.syntax.tree import Form, SyntaxNode
from .edit import Edit, EditKind, assignments, is_declared_here, is_target, neighbours, rewrite

_MOST_VALUES = 10  # for one new assignment
_JUMPS = ("continue", "break", "return")  # from the one that leaves the least
_NEAR = 4  # statements, which is as far as one is moved


def _declares(analysis: SourceAnalysis, statement: SyntaxNode) -> bool:
    return (
        any(is_declared_here(analysis, node) for node in statement.head()) and statement.form is not Form.LOOP
    )


def other_jump(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace `break`, `continue` or `return` with another, or `if` with `while`."""
    end = analysis.dialect.END
    for statement in analysis.tree.all(Form.JUMP):
        loop, word = statement.inside(Form.LOOP, Form.FUNCTION), statement.operator
        if not (loop and loop.form is Form.LOOP):
            continue
        jumps = {"continue": 1.0, "break": 1.0} | dict.fromkeys(analysis.bare_returns(statement), 3)
        for jump, cost in jumps.items():
            is_too_soon = _JUMPS.index(jump) < _JUMPS.index(word)
            edit = rewrite(analysis, statement, jump + end, EditKind.ENDS_TOO_SOON, cost)
            yield edit._replace(kind=edit.kind if is_too_soon else EditKind.GOES_ON, subject=word)
        if statement.children and statement.children[0].form is Form.CALL:
            edit = rewrite(analysis, statement, statement.children[0].text + end, EditKind.ENDS_TOO_SOON, 2)
            yield edit._replace(subject=word)
        if word != "continue" and (advancing := _advancing(analysis, loop)):
            splice = analysis.replace_with(statement, [*advancing, f"continue{end}"])
            yield Edit(EditKind.ENDS_TOO_SOON, 1.2, statement, (splice,), word)
    for statement in analysis.tree.all(Form.IF):
        if statement.operator == "if" and not statement.child("alternative"):
            splice = Splice(statement.start, statement.start + 2, "while")
            yield Edit(EditKind.ONLY_ONCE, 2.5, statement, (splice,), statement.children[0].core.text)


def _advancing(analysis: SourceAnalysis, loop: SyntaxNode) -> list[str]:
    """Returns the statements that end a `while` loop by stepping on, which a `continue` would skip."""
    body = loop.child("body")
    if loop.type != "while_statement" or not body:
        return []
    steps = takewhile(lambda each: each.form is Form.SIMPLE and "+" in each.text, reversed(body.children))
    return [each.text for each in steps][:2][::-1]


def no_shortcut(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that delete a test by which the search leaves early, such as a bound or a memo."""
    searches = {analysis.function_of(call) for call in analysis.recursive_calls}
    for statement in analysis.tree.all(Form.IF):
        body = statement.child("consequence")
        last = body.children[-1] if body and body.form is Form.BLOCK and body.children else body
        is_plain = statement.is_statement and not statement.child("alternative")
        if last and last.form is Form.JUMP and is_plain and analysis.function_of(statement) in searches:
            yield Edit(EditKind.SKIPS_A_ROUTE, 2, statement, (analysis.delete(statement),), last.operator)


def new_jump(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that add `break`, `continue` or `return` at the end of a block."""
    for statement in analysis.statements:
        owner = statement.inside(Form.LOOP, Form.FUNCTION)
        is_last = not neighbours(statement)[1] and statement.form is not Form.JUMP
        if is_last and owner and (statement.inside(Form.IF) or owner.form is Form.LOOP):
            jumps = {"break": 2, "continue": 4} if owner.form is Form.LOOP else {}
            jumps |= dict.fromkeys(analysis.bare_returns(statement), 4)
            for jump, cost in jumps.items():
                splice = analysis.after(statement, jump + analysis.dialect.END)
                yield Edit(EditKind.MISSING_STOP, cost, statement, (splice,))


def _ends_a_turn(statement: SyntaxNode) -> Iterator[bool]:
    """Yields, for the statement and each around it inside its loop, whether it is the last in its block."""
    inner = takewhile(lambda each: each.form is not Form.LOOP, (statement, *statement.ancestors()))
    return (not neighbours(each)[1] for each in inner if each.is_statement)


def deletion(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that delete a statement, or the condition of an `if`."""
    for statement in analysis.statements:
        if statement.form in (Form.SIMPLE, Form.JUMP, Form.IF) and not _declares(analysis, statement):
            is_afterthought = (
                statement.form is Form.JUMP and not statement.children and all(_ends_a_turn(statement))
            )
            yield Edit(
                EditKind.NEEDLESS, 0.9 if is_afterthought else 3.2, statement, (analysis.delete(statement),)
            )
        body = statement.child("consequence")
        if statement.form is Form.IF and body and not statement.child("alternative"):
            inner = body.children if body.form is Form.BLOCK else [body]
            text = "\n".join(map(analysis.unindented, inner))
            edit = Edit(
                EditKind.NEEDLESS_TEST,
                4,
                statement,
                (analysis.replace(statement, text),),
                statement.children[0].core.text,
            )
            if statement.is_under(Form.BLOCK):
                yield edit


def other_place(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that move a statement up or down its block, out of it, or into the one beside it."""
    for statement in analysis.statements:
        declares = _declares(analysis, statement) and analysis.dialect.HAS_BRACES
        is_work = any(node.form is Form.CALL or analysis.types.of(node).levels for node in statement.head())
        if (
            (declares and not is_work)
            or statement.text.count("\n") > _NEAR
            or not statement.is_under(Form.BLOCK)
        ):
            continue
        earlier, later = neighbours(statement)
        places = [(analysis.before, each, float(far)) for far, each in enumerate(earlier[:_NEAR])]
        places += [
            (analysis.after, each, far)
            for far, each in enumerate(later[:_NEAR])
            if each.form is not Form.JUMP
        ]
        if (owner := statement.parent and statement.parent.statement) and owner.form in (Form.IF, Form.LOOP):
            places += [(analysis.before, owner, len(earlier) / 2), (analysis.after, owner, len(later) / 2)]
        for each in earlier[:1] + later[:2]:
            body = each.child("body", "consequence") if each.form in (Form.IF, Form.LOOP) else None
            if body and body.form is Form.BLOCK and body.children:
                put = analysis.before if body.children[-1].form is Form.JUMP else analysis.after
                places += [(analysis.before, body.children[0], 0.5), (put, body.children[-1], 0.5)]
        for put, place, far in places:
            splices = analysis.delete(statement), put(place, analysis.unindented(statement))
            if place.is_under(Form.BLOCK) and _may_go(analysis, statement, place.parent, splices[1].start):
                cost = 5 + min(far, _NEAR) / 2 + (1 if declares else 0)
                edit_kind = EditKind.TOO_EARLY if splices[1].start > statement.start else EditKind.TOO_LATE
                yield Edit(edit_kind, cost, statement, splices, declares=declares)


def _may_go(analysis: SourceAnalysis, statement: SyntaxNode, block: SyntaxNode | None, offset: int) -> bool:
    """Returns whether at that offset each name in the statement keeps its meaning, and each jump its loop."""
    if not (block and analysis.dialect.HAS_BRACES):
        return True
    visible = analysis.variables.visible(block, offset)
    for node in statement.walk():
        variable, loop = analysis.variables.of(node), node.inside(Form.LOOP)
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


def same_for_another(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that repeat a statement for another container, such as the grid of directions."""
    for statement in analysis.statements:
        if statement.form is not Form.SIMPLE or _declares(analysis, statement):
            continue
        for variable in analysis.variables.within(statement):
            value_type = analysis.types.of(variable)
            for term in analysis.terms(statement) if value_type.levels else ():
                if term.is_name and term.text != variable.name and analysis.may_stand_for(term, variable):
                    text = re.sub(rf"(?<![\w.]){variable.name}\b", term.text, analysis.unindented(statement))
                    yield Edit(
                        EditKind.MISSING_STEP, 4.5, statement, (analysis.after(statement, text),), term.text
                    )


def new_assignment(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that insert an assignment."""
    end, tables = analysis.dialect.END, analysis.table_types
    for statement, is_after, cost in _gaps(analysis):
        block = statement.parent or statement
        terms = analysis.terms(block, statement.end if is_after else statement.start)
        nearby = {each for other in block.children for each in analysis.variables.within(other)}
        written = [target for other in block.children for target, _ in assignments(other)]
        put = analysis.after if is_after else analysis.before
        for target in terms:
            if analysis.types.of(target.variables[0]) in tables or (
                target.is_name and target.value_type.levels
            ):
                continue
            if target.is_name and analysis.would_shadow(target.variables[0], statement):
                continue
            not_nearby = sum(each not in nearby for each in target.variables)
            is_set_here = any(each.text == target.text for each in written)
            base = 0.5 + cost + not_nearby + (1 if is_set_here else 0) + (0 if target.is_written else 0.5)
            for value, more in islice(_values(analysis, target, terms), _MOST_VALUES):
                splice = put(statement, f"{target.text} = {value}{end}")
                yield Edit(EditKind.MISSING_STEP, base + more, statement, (splice,), target.variables[0].name)
            for term in terms if target.is_name and _may_be_total(analysis, target) else ():
                if term.is_written and term is not target and _may_be_total(analysis, term):
                    splice = put(statement, f"{target.text} += {term.text}{end}")
                    yield Edit(EditKind.MISSING_STEP, cost + 3.5, statement, (splice,), target.text)


def _may_be_total(analysis: SourceAnalysis, term: Term) -> bool:
    is_counter = term.is_name and term.variables[0].owner.form is Form.LOOP
    is_number = not term.value_type.levels and "flag" not in term.value_type.traits
    return is_number and not is_counter and term.value_type not in analysis.coordinates | analysis.directions


def _values(analysis: SourceAnalysis, target: Term, terms: list[Term]) -> Iterator[tuple[str, float]]:
    """Yields the values that may be assigned to `target`, each with its cost."""
    dialect, value_type = analysis.dialect, target.value_type
    if "flag" in value_type.traits:
        yield from ((dialect.FALSE, 0), (dialect.TRUE, 0))
    is_counter = target.is_name and target.variables[0].owner.form is Form.LOOP
    is_bound = value_type in analysis.coordinates | analysis.directions
    if not (is_counter or target.is_name or "flag" in value_type.traits):
        yield from ((constant, 3 if is_bound else 0.5) for constant in list(value_type.constants)[:_NEAR])
    for term in () if is_counter else terms:
        if (
            term.value_type is value_type
            and term.text != target.text
            and (term.is_name or (term.is_written and not target.is_name))
        ):
            yield term.text, 1.5 if term.is_name and not target.is_name else 2.5


def _gaps(analysis: SourceAnalysis) -> Iterator[tuple[SyntaxNode, bool, float]]:
    """Yields each statement beside which one may be missing, whether that is after it, and the cost."""
    for statement in analysis.statements:
        earlier, later = neighbours(statement)
        calls = [node for node in statement.head() if node.form is Form.CALL and analysis.called(node)]
        is_branch = any(call in analysis.recursive_calls for call in calls)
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
        elif any(statement.holds(call) for call in analysis.recursive_calls) and statement.form is Form.LOOP:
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
