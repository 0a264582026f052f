"""State that leaks from one branch of the search into the next."""

import re
from collections.abc import Iterator
from itertools import combinations

from ..._diagnose.source.copies import COPIERS, original_of
from ..._diagnose.source.listing import Listing
from ..._diagnose.source.sorts import parameters_of
from ..._diagnose.source.variables import Variable
from ..._run.editing.dialect import Copy, Snapshot
from ..._run.editing.splices import Splice
from ..._run.editing.syntax import TERMS, Form, Node
from .edit import Edit, Reason, assignments, expressions_of, is_target


def _copies(listing: Listing, node: Node) -> Iterator[Copy]:
    """The learner's own function comes first."""
    for name, function in listing.sorts.functions.items():
        taken = [listing.sorts.of(each) for each in parameters_of(function, listing.variables)]
        if (
            re.search("(?i)copy|clone", name)
            and taken == [listing.sorts.of(node)]
            and not function.holds(node)
        ):
            yield Copy(f"{name}({node.text})")
    value = listing.value(node)
    yield from listing.dialect.copies(value._replace(levels=value.levels or ("record",)))


def deeper_copy(listing: Listing) -> Iterator[Edit]:
    meant = []
    for node in expressions_of(listing, *TERMS, Form.CALL, Form.COMPREHENSION, Form.LIST, Form.RECORD):
        original = original_of(listing, node)
        is_passed = node.is_under(Form.ARGUMENTS, Form.LIST, Form.ASSIGN, Form.JUMP) and not is_target(node)
        call = node.parent and node.parent.parent
        is_copied = node.is_under(Form.ARGUMENTS) and call and call.callee in (*COPIERS, "deepcopy", "len")
        is_value = listing.is_term(node) or (node.form is Form.CALL and node.callee == "get")
        if not (original or (is_passed and is_value and not is_copied)):
            continue
        cost = 0 if original else 1 if node.is_under(Form.ASSIGN) else 2
        for index, copy in enumerate(
            _copies(listing, original or node) if original or listing.sorts.of(node).levels else ()
        ):
            edit = Edit(
                Reason.SHARED, cost + index / 10, node, (*copy.needs, listing.replace(node, copy.code))
            )
            yield edit
            is_alias, is_argument = cost == 1 and node.form is Form.NAME, call in listing.branches
            meant += [edit] * (original is not None or is_alias or is_argument)
    for one, other in combinations(meant, 2):
        if not (one.node.holds(other.node) or other.node.holds(one.node)) and listing.function_of(
            one.node
        ) is listing.function_of(other.node):
            first = min(one.node, other.node, key=lambda each: each.start)
            splices = tuple(dict.fromkeys(one.splices + other.splices))
            yield Edit(
                Reason.SHARED,
                2.5 + (one.cost + other.cost) / 2,
                first,
                splices,
                f"{one.node.text}`, `{other.node.text}",
            )


def _state(listing: Listing, place: Node) -> list[Variable]:
    """The containers at `place` that the game may change."""
    stored = set()
    for node in listing.source.all(*TERMS, Form.CALL):
        is_changed = (
            node.receiver is not None or node.callee == "swap"
            if node.form is Form.CALL
            else is_target(node) and node.form is not Form.NAME
        )
        if is_changed and (node.inside(Form.FUNCTION) or node.inside(Form.LOOP)):
            stored |= {listing.sorts.of(each) for each in listing.variables.within(node)}
    visible = listing.variables.visible(place, place.start)
    return [
        each
        for each in reversed(visible)
        if listing.sorts.of(each) in stored - listing.table_sorts and listing.sorts.of(each).levels
    ]


def _snapshots(listing: Listing, place: Node) -> Iterator[tuple[Snapshot, str, float]]:
    """Of each container, of each two, and of them all."""
    dialect = listing.dialect
    ways = {
        each.name: list(dialect.snapshots(listing.value(each), dialect.fresh(f"saved_{each.name}")))
        for each in _state(listing, place)
    }
    names = [name for name in ways if ways[name]]
    for chosen in [*combinations(names, 1), *combinations(names, 2), *[tuple(names)] * (len(names) > 2)]:
        for way in range(max(len(ways[name]) for name in chosen)):
            # From the deepest copy, when there are several.
            picked = [
                ways[name][way if len(chosen) == 1 else max(0, len(ways[name]) - 1 - way)] for name in chosen
            ]
            needs = tuple({need for each in picked for need in each.needs})
            snapshot = Snapshot(
                "\n".join(each.save for each in picked), "\n".join(each.restore for each in picked), needs
            )
            yield snapshot, "`, `".join(chosen), min(len(chosen) - 1, 1.5) + way / 10


def new_snapshot(listing: Listing) -> Iterator[Edit]:
    for call in listing.branches:
        branch, function = call.statement, listing.function_of(call)
        loop, body = call.inside(Form.LOOP), function.child("body")
        if not (loop and body and function.holds(loop)) or branch.form is Form.JUMP:
            continue
        # The call alone; with the meal before it; and the whole function.
        block = branch.parent.children if branch.parent and branch.is_under(Form.BLOCK) else [branch]
        skips = [
            index
            for index, each in enumerate(block[: block.index(branch)])
            if any(node.form is Form.JUMP for node in each.walk())
        ]
        spans = {(branch, branch): 3.5, (block[max(skips, default=-1) + 1], branch): 3.7}
        for (first, last), cost in spans.items():
            for snapshot, names, more in _snapshots(listing, first):
                splices = _around(listing, first, last, snapshot)
                yield Edit(Reason.NOT_RESTORED, cost + more, last, splices, names, declares=True)
        yield from _in_place_of_undoing(listing, function, branch)


def _in_place_of_undoing(listing: Listing, function: Node, branch: Node) -> Iterator[Edit]:
    """A round cannot be played backwards, so a call that tries gives way to a snapshot."""
    calls = {
        each: callee
        for each in listing.source.all(Form.SIMPLE)
        if listing.function_of(each) is function and (callee := listing.called(each.children[0]))
    }
    for play, undo in combinations(calls, 2):
        if play.start < branch.start < undo.start and play.parent and play.parent.holds(undo):
            is_backwards = any(listing.is_step(node) for node in calls[undo].walk())
            reason = Reason.BACKWARDS if is_backwards else Reason.NOT_RESTORED
            for (save, restore, needs), names, more in _snapshots(listing, play):
                splices = *needs, listing.before(play, save), listing.replace(undo, restore)
                subject = undo.children[0].text if is_backwards else names
                yield Edit(reason, 2.5 - is_backwards + more, undo, splices, subject, declares=True)


def _around(listing: Listing, first: Node, last: Node, snapshot: Snapshot) -> tuple[Splice, ...]:
    if not last.is_under(Form.BLOCK):
        return *snapshot.needs, listing.replace(
            last, f"{{\n{snapshot.save}\n{last.text}\n{snapshot.restore}\n}}"
        )
    return *snapshot.needs, listing.before(first, snapshot.save), listing.after(last, snapshot.restore)


def own_backup(listing: Listing) -> Iterator[Edit]:
    """A global that each depth of the search needs for itself; and the other way round."""
    for function in dict.fromkeys(map(listing.function_of, listing.branches)):
        for statement in listing.statements:
            names = (
                statement.children
                if statement.type == "global_statement" and function.holds(statement)
                else []
            )
            for kept in (kept for size in range(len(names))[-2:] for kept in combinations(names, size)):
                splice = (
                    listing.replace(statement, f"global {', '.join(each.text for each in kept)}")
                    if kept
                    else listing.delete(statement)
                )
                subject = "`, `".join(each.text for each in names if each not in kept)
                yield Edit(Reason.ONE_BACKUP, 2 + len(names) - len(kept), statement, (splice,), subject)
        yield from _made_local(listing, function)
    globals_ = {each.name for each in listing.variables if each.owner is listing.source.root}
    for variable in () if listing.dialect.HAS_BRACES else listing.variables:
        body = variable.owner.child("body")
        if (
            variable.name in globals_
            and variable.owner.type == "function_definition"
            and body
            and not variable.is_parameter
        ):
            splice = listing.before(body.children[0], f"global {variable.name}")
            yield Edit(Reason.REBOUND, 2.5, variable.binding, (splice,))


def _made_local(listing: Listing, function: Node) -> Iterator[Edit]:
    body = function.child("body")
    for variable in listing.variables if body and body.children and listing.dialect.HAS_BRACES else ():
        uses = [each for each in variable.uses if each is not variable.binding]
        is_shared = (
            not function.holds(variable.binding) and variable.declared and listing.sorts.of(variable).levels
        )
        if body and is_shared and uses and all(map(function.holds, uses)):
            declarator = next(
                each
                for each in (variable.binding, *variable.binding.ancestors())
                if each.is_under(Form.DECLARATION)
            )
            kind = declarator.parent and declarator.parent.child("type")
            text = f"{kind.text if kind else ''} {declarator.text};"
            yield Edit(
                Reason.ONE_BACKUP,
                1,
                variable.binding,
                (listing.before(body.children[0], text),),
                declares=True,
            )


def undone_total(listing: Listing) -> Iterator[Edit]:
    """What is added for one branch is taken off after it."""
    for branch in (call.statement for call in listing.branches):
        for statement in branch.parent.children if branch.parent and branch.form is not Form.JUMP else ():
            node = (
                statement.children[0]
                if statement.form is Form.SIMPLE and statement.end <= branch.start
                else None
            )
            if node and node.operator == "+=":
                for target, value in assignments(statement):
                    splice = listing.after(branch, f"{target.text} -= {value.text}{listing.dialect.END}")
                    yield Edit(Reason.NOT_RESTORED, 1, statement, (splice,), target.text)
            elif (
                node
                and node.receiver
                and (undo := {"append": "pop", "push": "pop", "push_back": "pop_back"}.get(node.callee))
            ):
                splice = listing.after(branch, f"{node.receiver.text}.{undo}(){listing.dialect.END}")
                yield Edit(Reason.NOT_RESTORED, 1, statement, (splice,), node.receiver.text)


EDITS = (deeper_copy, own_backup, undone_total, new_snapshot)
