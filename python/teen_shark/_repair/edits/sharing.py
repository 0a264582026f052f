"""State that leaks from one branch of the search into the next."""

import re
from collections.abc import Iterator
from itertools import combinations, product

from ..._diagnose.source.copies import COPIERS, original_of
from ..._diagnose.source.listing import Listing
from ..._diagnose.source.sorts import parameters_of
from ..._diagnose.source.variables import Variable
from ..._run.editing.dialect import Copy, Snapshot
from ..._run.editing.splices import Splice, spliced
from ..._run.editing.syntax import TERMS, Form, Node
from .edit import Edit, Reason, assignments, expressions_of, is_target, neighbours, with_subscripts
from .hiding import without_globals

_FARTHEST_MOVE = 6  # statements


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
            edit = _with_copy(listing, node, original or node, copy, cost + index / 10)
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
                one.declares or other.declares,
            )


def _with_copy(listing: Listing, node: Node, original: Node, copy: Copy, cost: float) -> Edit:
    """Returns the edit that puts a copy of `original` in the place of `node`."""
    if not copy.deepen:
        return Edit(Reason.SHARED, cost, node, (*copy.needs, listing.replace(node, copy.code)))
    statement = node.statement
    for target, value in assignments(statement):
        if value is node:
            loops = copy.deepen(target.text)
            if statement.is_under(Form.BLOCK):
                splices = listing.replace(node, copy.code), listing.after(statement, loops)
                return Edit(Reason.SHARED, cost, node, splices)
            splice = listing.replace_with(statement, [f"{target.text} = {copy.code};", loops])
            return Edit(Reason.SHARED, cost, node, (splice,))
    name = listing.dialect.fresh(re.findall(r"\w+", original.text)[0] + "_copy")
    lines = [f"{listing.value(original).declared} {name} = {copy.code};", copy.deepen(name)]
    changed = spliced(
        statement.text, [Splice(node.start - statement.start, node.end - statement.start, name)]
    )
    return Edit(
        Reason.SHARED, cost, node, (listing.replace_with(statement, [*lines, changed]),), declares=True
    )


def work_on_the_copy(listing: Listing) -> Iterator[Edit]:
    """Where a copy is made and never changed, the code after it uses the copy in place of the original."""
    for statement in listing.statements:
        for target, value in assignments(statement):
            copied = (
                next(iter(value.arguments), None)
                if value.callee == "deepcopy"
                else original_of(listing, value)
            )
            copy, original = listing.variables.of(target), copied and listing.variables.of(copied)
            if not (copy and original and statement.parent) or copy is original:
                continue
            later = [use for use in original.uses if statement.end < use.start < statement.parent.end]
            if any(map(_is_written_into, later)) and not any(map(_is_written_into, copy.uses)):
                splices = tuple(listing.replace(use, copy.name) for use in later)
                yield Edit(Reason.COPY_UNUSED, -0.5, statement, splices, original.name)


def _is_written_into(name: Node) -> bool:
    whole = with_subscripts(name)
    return whole is not name and is_target(whole)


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
                local = [each.text for each in names if each not in kept]
                splice = without_globals(listing, statement, local)
                yield Edit(Reason.ONE_BACKUP, 2 + len(local), statement, (splice,), "`, `".join(local))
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
        is_table = listing.sorts.of(variable) in listing.table_sorts
        if body and is_shared and not is_table and uses and all(map(function.holds, uses)):
            declarator = next(
                each
                for each in (variable.binding, *variable.binding.ancestors())
                if each.is_under(Form.DECLARATION)
            )
            declaration = declarator.parent or declarator
            kind = declaration.child("type")
            local = listing.before(body.children[0], f"{kind.text if kind else ''} {declarator.text};")
            splices = _without_declarator(listing, declaration, declarator), local
            yield Edit(Reason.ONE_BACKUP, 0, variable.binding, splices, declares=True)


def _without_declarator(listing: Listing, declaration: Node, declarator: Node) -> Splice:
    """Returns the change that takes one variable out of a declaration, or deletes it if there is no other."""
    declarators = [each for each in declaration.children if each.role == "declarator"]
    index = declarators.index(declarator)
    if index:
        return Splice(declarators[index - 1].end, declarator.end, "")
    if len(declarators) > 1:
        return Splice(declarator.start, declarators[1].start, "")
    return listing.without_line(declaration)


def earlier_backup(listing: Listing) -> Iterator[Edit]:
    """The statements that fill a backup move up, ahead of those that change the board."""
    for call in listing.branches:
        function = listing.function_of(call)
        blocks = (each for each in call.ancestors() if each.form is Form.BLOCK and function.holds(each))
        for block, backup in product(blocks, listing.variables):
            is_read_later = any(use.start > call.end and function.holds(use) for use in backup.uses)
            earlier = [each for each in block.children if each.end <= call.start]
            saves = [each for each in earlier if any(map(each.holds, backup.uses))]
            if not (saves and is_read_later and listing.sorts.of(backup).levels):
                continue
            text = "\n".join(map(listing.unindented, saves))
            for far, place in enumerate(reversed(earlier[: earlier.index(saves[0])][-_FARTHEST_MOVE:])):
                splices = listing.before(place, text), *map(listing.delete, saves)
                yield Edit(Reason.SAVED_LATE, 2.5 + far / 4, saves[-1], splices, backup.name, declares=True)


def undone_step(listing: Listing) -> Iterator[Edit]:
    """What is set for one branch is set back after it."""
    dialect = listing.dialect
    for branch in (call.statement for call in listing.branches):
        if branch.form is Form.JUMP or not branch.is_under(Form.BLOCK):
            continue
        earlier, later = neighbours(branch)
        undone = {target.text for each in later for target, _ in assignments(each)}
        pairs = [pair for each in earlier for pair in assignments(each)]
        for target, value in pairs:
            if target.text in undone or target.form is Form.NAME:
                continue
            sort = listing.sorts.of(target)
            saved = [name.text for name, read in pairs if read.text == target.text]
            flags = [dialect.TRUE, dialect.FALSE] if "flag" in sort.traits else []
            for index, old in enumerate(dict.fromkeys([*saved, *flags, *sort.marks, "0"])):
                if old != value.text:
                    splice = listing.after(branch, f"{target.text} = {old}{dialect.END}")
                    name = target.children[0].text if target.children else target.text
                    yield Edit(Reason.NOT_RESTORED, 2 + index / 4, target.statement, (splice,), name)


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


EDITS = (
    deeper_copy,
    work_on_the_copy,
    own_backup,
    earlier_backup,
    undone_step,
    undone_total,
    new_snapshot,
)
