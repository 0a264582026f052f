"""Edits to state that leaks from one branch of the search into the next."""

import re
from collections.abc import Iterator
from itertools import combinations, product

from ..._diagnose.source.analysis import SourceAnalysis
from ..._diagnose.source.copies import COPIERS, original_of
from ..._diagnose.source.types import parameters_of
from ..._diagnose.source.variables import Variable
from ..._languages.syntax.dialect import Backup, Copy
from ..._languages.syntax.splices import Splice, spliced
from ..._languages.syntax.tree import TERMS, Form, SyntaxNode
from .edit import Edit, EditKind, assignments, expressions_of, is_target, neighbours, with_subscripts
from .hiding import without_globals

_FARTHEST_MOVE = 6  # statements


def _copies(analysis: SourceAnalysis, node: SyntaxNode) -> Iterator[Copy]:
    """Yields the ways to copy a value, first by the learner's own function."""
    for name, function in analysis.types.functions.items():
        taken = [analysis.types.of(each) for each in parameters_of(function, analysis.variables)]
        if (
            re.search("(?i)copy|clone", name)
            and taken == [analysis.types.of(node)]
            and not function.holds(node)
        ):
            yield Copy(f"{name}({node.text})")
    value = analysis.value(node)
    yield from analysis.dialect.copies(value._replace(levels=value.levels or ("record",)))


def deeper_copy(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that copy a value whole where it is shared: in one place, or in two."""
    meant = []
    for node in expressions_of(analysis, *TERMS, Form.CALL, Form.COMPREHENSION, Form.LIST, Form.RECORD):
        original = original_of(analysis, node)
        is_passed = node.is_under(Form.ARGUMENTS, Form.LIST, Form.ASSIGN, Form.JUMP) and not is_target(node)
        call = node.parent and node.parent.parent
        is_copied = node.is_under(Form.ARGUMENTS) and call and call.callee in (*COPIERS, "deepcopy", "len")
        is_value = analysis.is_term(node) or (node.form is Form.CALL and node.callee == "get")
        if not (original or (is_passed and is_value and not is_copied)):
            continue
        cost = 0 if original else 1 if node.is_under(Form.ASSIGN) else 2
        for index, copy in enumerate(
            _copies(analysis, original or node) if original or analysis.types.of(node).levels else ()
        ):
            edit = _with_copy(analysis, node, original or node, copy, cost + index / 10)
            yield edit
            is_alias, is_argument = cost == 1 and node.form is Form.NAME, call in analysis.recursive_calls
            if original or is_alias or is_argument:
                meant.append(edit)
    for one, other in combinations(meant, 2):
        if not (one.node.holds(other.node) or other.node.holds(one.node)) and analysis.function_of(
            one.node
        ) is analysis.function_of(other.node):
            first = min(one.node, other.node, key=lambda each: each.start)
            splices = tuple(dict.fromkeys(one.splices + other.splices))
            yield Edit(
                EditKind.SHARED,
                2.5 + (one.cost + other.cost) / 2,
                first,
                splices,
                f"{one.node.text}`, `{other.node.text}",
                one.declares or other.declares,
            )


def _with_copy(
    analysis: SourceAnalysis, node: SyntaxNode, original: SyntaxNode, copy: Copy, cost: float
) -> Edit:
    """Returns the edit that puts a copy of `original` in the place of `node`."""
    if not copy.deepen:
        return Edit(EditKind.SHARED, cost, node, (*copy.needs, analysis.replace(node, copy.code)))
    statement = node.statement
    for target, value in assignments(statement):
        if value is node:
            loops = copy.deepen(target.text)
            if statement.is_under(Form.BLOCK):
                splices = analysis.replace(node, copy.code), analysis.after(statement, loops)
                return Edit(EditKind.SHARED, cost, node, splices)
            splice = analysis.replace_with(statement, [f"{target.text} = {copy.code};", loops])
            return Edit(EditKind.SHARED, cost, node, (splice,))
    name = analysis.dialect.fresh(re.findall(r"\w+", original.text)[0] + "_copy")
    lines = [f"{analysis.value(original).declared} {name} = {copy.code};", copy.deepen(name)]
    changed = spliced(
        statement.text, [Splice(node.start - statement.start, node.end - statement.start, name)]
    )
    return Edit(
        EditKind.SHARED, cost, node, (analysis.replace_with(statement, [*lines, changed]),), declares=True
    )


def work_on_the_copy(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits by which the code after a copy that is never changed uses it, and not the original."""
    for statement in analysis.statements:
        for target, value in assignments(statement):
            copied = (
                next(iter(value.arguments), None)
                if value.callee == "deepcopy"
                else original_of(analysis, value)
            )
            copy, original = analysis.variables.of(target), copied and analysis.variables.of(copied)
            if not (copy and original and statement.parent) or copy is original:
                continue
            later = [use for use in original.uses if statement.end < use.start < statement.parent.end]
            if any(map(_is_written_into, later)) and not any(map(_is_written_into, copy.uses)):
                splices = tuple(analysis.replace(use, copy.name) for use in later)
                yield Edit(EditKind.COPY_UNUSED, -0.5, statement, splices, original.name)


def _is_written_into(name: SyntaxNode) -> bool:
    whole = with_subscripts(name)
    return whole is not name and is_target(whole)


def _state(analysis: SourceAnalysis, place: SyntaxNode) -> list[Variable]:
    """Returns the containers at `place` that the game may change."""
    stored = set()
    for node in analysis.tree.all(*TERMS, Form.CALL):
        is_changed = (
            node.receiver is not None or node.callee == "swap"
            if node.form is Form.CALL
            else is_target(node) and node.form is not Form.NAME
        )
        if is_changed and (node.inside(Form.FUNCTION) or node.inside(Form.LOOP)):
            stored |= {analysis.types.of(each) for each in analysis.variables.within(node)}
    visible = analysis.variables.visible(place, place.start)
    return [
        each
        for each in reversed(visible)
        if analysis.types.of(each) in stored - analysis.table_types and analysis.types.of(each).levels
    ]


def _backups(analysis: SourceAnalysis, place: SyntaxNode) -> Iterator[tuple[Backup, str, float]]:
    """Yields a backup of each container, of each two, and of them all, with their names and its cost."""
    dialect = analysis.dialect
    ways = {
        each.name: list(dialect.backups(analysis.value(each), dialect.fresh(f"saved_{each.name}")))
        for each in _state(analysis, place)
    }
    names = [name for name in ways if ways[name]]
    choices: list[tuple[str, ...]] = [*combinations(names, 1), *combinations(names, 2)]
    if len(names) > 2:
        choices.append(tuple(names))
    for chosen in choices:
        for way in range(max(len(ways[name]) for name in chosen)):
            # From the deepest copy, when there are several.
            picked = [
                ways[name][way if len(chosen) == 1 else max(0, len(ways[name]) - 1 - way)] for name in chosen
            ]
            needs = tuple({need for each in picked for need in each.needs})
            backup = Backup(
                "\n".join(each.save for each in picked), "\n".join(each.restore for each in picked), needs
            )
            yield backup, "`, `".join(chosen), min(len(chosen) - 1, 1.5) + way / 10


def new_backup(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that save some containers before a branch, and restore them after it."""
    for call in analysis.recursive_calls:
        branch, function = call.statement, analysis.function_of(call)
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
            for backup, names, more in _backups(analysis, first):
                splices = _around(analysis, first, last, backup)
                yield Edit(EditKind.NOT_RESTORED, cost + more, last, splices, names, declares=True)
        yield from _in_place_of_undoing(analysis, function, branch)


def _in_place_of_undoing(
    analysis: SourceAnalysis, function: SyntaxNode, branch: SyntaxNode
) -> Iterator[Edit]:
    """Yields the edits that replace a call which undoes a round with a backup."""
    calls = {
        each: callee
        for each in analysis.tree.all(Form.SIMPLE)
        if analysis.function_of(each) is function and (callee := analysis.called(each.children[0]))
    }
    for play, undo in combinations(calls, 2):
        if play.start < branch.start < undo.start and play.parent and play.parent.holds(undo):
            is_backwards = any(analysis.reads_direction_table(node) for node in calls[undo].walk())
            edit_kind = EditKind.BACKWARDS if is_backwards else EditKind.NOT_RESTORED
            for (save, restore, needs), names, more in _backups(analysis, play):
                splices = *needs, analysis.before(play, save), analysis.replace(undo, restore)
                subject = undo.children[0].text if is_backwards else names
                yield Edit(
                    edit_kind, (1.5 if is_backwards else 2.5) + more, undo, splices, subject, declares=True
                )


def _around(
    analysis: SourceAnalysis, first: SyntaxNode, last: SyntaxNode, backup: Backup
) -> tuple[Splice, ...]:
    """Returns the changes that save before the statement `first`, and restore after `last`."""
    if not last.is_under(Form.BLOCK):
        return *backup.needs, analysis.replace(last, f"{{\n{backup.save}\n{last.text}\n{backup.restore}\n}}")
    return *backup.needs, analysis.before(first, backup.save), analysis.after(last, backup.restore)


def own_backup(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that make a global variable local to the search, or a local one global."""
    for function in dict.fromkeys(map(analysis.function_of, analysis.recursive_calls)):
        for statement in analysis.statements:
            names = (
                statement.children
                if statement.type == "global_statement" and function.holds(statement)
                else []
            )
            for kept in (kept for size in range(len(names))[-2:] for kept in combinations(names, size)):
                local = [each.text for each in names if each not in kept]
                splice = without_globals(analysis, statement, local)
                yield Edit(EditKind.ONE_BACKUP, 2 + len(local), statement, (splice,), "`, `".join(local))
        yield from _made_local(analysis, function)
    globals_ = {each.name for each in analysis.variables if each.owner is analysis.tree.root}
    for variable in () if analysis.dialect.HAS_BRACES else analysis.variables:
        body = variable.owner.child("body")
        if (
            variable.name in globals_
            and variable.owner.type == "function_definition"
            and body
            and not variable.is_parameter
        ):
            splice = analysis.before(body.children[0], f"global {variable.name}")
            yield Edit(EditKind.REBOUND, 2.5, variable.binding, (splice,))


def _made_local(analysis: SourceAnalysis, function: SyntaxNode) -> Iterator[Edit]:
    """Yields the edits that move the declaration of a global into the one function that uses it."""
    body = function.child("body")
    for variable in analysis.variables if body and body.children and analysis.dialect.HAS_BRACES else ():
        uses = [each for each in variable.uses if each is not variable.binding]
        is_shared = (
            not function.holds(variable.binding) and variable.declared and analysis.types.of(variable).levels
        )
        is_table = analysis.types.of(variable) in analysis.table_types
        if body and is_shared and not is_table and uses and all(map(function.holds, uses)):
            declarator = next(
                each
                for each in (variable.binding, *variable.binding.ancestors())
                if each.is_under(Form.DECLARATION)
            )
            declaration = declarator.parent or declarator
            kind = declaration.child("type")
            local = analysis.before(body.children[0], f"{kind.text if kind else ''} {declarator.text};")
            splices = _without_declarator(analysis, declaration, declarator), local
            yield Edit(EditKind.ONE_BACKUP, 0, variable.binding, splices, declares=True)


def _without_declarator(analysis: SourceAnalysis, declaration: SyntaxNode, declarator: SyntaxNode) -> Splice:
    """Returns the change that takes one variable out of a declaration, or deletes it if there is no other."""
    declarators = [each for each in declaration.children if each.role == "declarator"]
    index = declarators.index(declarator)
    if index:
        return Splice(declarators[index - 1].end, declarator.end, "")
    if len(declarators) > 1:
        return Splice(declarator.start, declarators[1].start, "")
    return analysis.without_line(declaration)


def earlier_backup(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that move the filling of a backup ahead of the statements that change the board."""
    for call in analysis.recursive_calls:
        function = analysis.function_of(call)
        blocks = (each for each in call.ancestors() if each.form is Form.BLOCK and function.holds(each))
        for block, backup in product(blocks, analysis.variables):
            is_read_later = any(use.start > call.end and function.holds(use) for use in backup.uses)
            earlier = [each for each in block.children if each.end <= call.start]
            saves = [each for each in earlier if any(map(each.holds, backup.uses))]
            if not (saves and is_read_later and analysis.types.of(backup).levels):
                continue
            text = "\n".join(map(analysis.unindented, saves))
            for far, place in enumerate(reversed(earlier[: earlier.index(saves[0])][-_FARTHEST_MOVE:])):
                splices = analysis.before(place, text), *map(analysis.delete, saves)
                yield Edit(EditKind.SAVED_LATE, 2.5 + far / 4, saves[-1], splices, backup.name, declares=True)


def undone_step(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that set back, after a branch, what was set for it."""
    dialect = analysis.dialect
    for branch in (call.statement for call in analysis.recursive_calls):
        if branch.form is Form.JUMP or not branch.is_under(Form.BLOCK):
            continue
        earlier, later = neighbours(branch)
        undone = {target.text for each in later for target, _ in assignments(each)}
        pairs = [pair for each in earlier for pair in assignments(each)]
        for target, value in pairs:
            if target.text in undone or target.form is Form.NAME:
                continue
            value_type = analysis.types.of(target)
            saved = [name.text for name, read in pairs if read.text == target.text]
            flags = [dialect.TRUE, dialect.FALSE] if "flag" in value_type.traits else []
            for index, old in enumerate(dict.fromkeys([*saved, *flags, *value_type.constants, "0"])):
                if old != value.text:
                    splice = analysis.after(branch, f"{target.text} = {old}{dialect.END}")
                    name = target.children[0].text if target.children else target.text
                    yield Edit(EditKind.NOT_RESTORED, 2 + index / 4, target.statement, (splice,), name)


def undone_total(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that take off, after a branch, what was added for it."""
    for branch in (call.statement for call in analysis.recursive_calls):
        for statement in branch.parent.children if branch.parent and branch.form is not Form.JUMP else ():
            node = (
                statement.children[0]
                if statement.form is Form.SIMPLE and statement.end <= branch.start
                else None
            )
            if node and node.operator == "+=":
                for target, value in assignments(statement):
                    splice = analysis.after(branch, f"{target.text} -= {value.text}{analysis.dialect.END}")
                    yield Edit(EditKind.NOT_RESTORED, 1, statement, (splice,), target.text)
            elif (
                node
                and node.receiver
                and (undo := {"append": "pop", "push": "pop", "push_back": "pop_back"}.get(node.callee))
            ):
                splice = analysis.after(branch, f"{node.receiver.text}.{undo}(){analysis.dialect.END}")
                yield Edit(EditKind.NOT_RESTORED, 1, statement, (splice,), node.receiver.text)


EDITS = (
    deeper_copy,
    work_on_the_copy,
    own_backup,
    earlier_backup,
    undone_step,
    undone_total,
    new_backup,
)
