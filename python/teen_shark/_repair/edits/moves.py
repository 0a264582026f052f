"""Edits to a move that is only half made."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, permutations, product

from ..._diagnose.source.analysis import SourceAnalysis
from ..._languages.syntax.splices import Splice, spliced
from ..._languages.syntax.tree import CONSTANTS, Form, SyntaxNode
from .checks import checks_at
from .edit import Edit, EditKind, assignments, neighbours

_MOST_CONSTANTS = 4


def same_for_all_parts(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that do to a cell's direction, or to the whole cell, what is done to its number."""
    for statement in analysis.tree.all(Form.SIMPLE):
        by_part = defaultdict[str, list[SyntaxNode]](list)
        for node in filter(analysis.is_term, statement.head()):
            if node.form is Form.FIELD or (
                node.form is Form.INDEX and node.children[-1].core.form in CONSTANTS
            ):
                by_part[node.text.removeprefix(node.children[0].text)].append(node)
        for part, nodes in by_part.items():
            whole = tuple(Splice(node.children[0].end, node.end, "") for node in nodes)
            if len(nodes) > 1:
                yield Edit(EditKind.ONE_PART, 3, statement, whole, nodes[0].text)
            for other in analysis.parts_of(analysis.types.of(nodes[0].children[0])):
                splice = analysis.after(statement, analysis.unindented(statement).replace(part, other))
                if other != part and len(nodes) > 1:
                    yield Edit(EditKind.ONE_PART, 3.2, statement, (splice,), nodes[0].text)


def only_its_cell(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits by which a swapped fish takes only the mover's cell, and not its other fields."""
    for statement in analysis.tree.all(Form.SIMPLE):
        for target, value in islice(assignments(statement), 1):
            parts, cell = analysis.parts_of(analysis.types.of(target)), _cell_parts(analysis, target)
            if len(cell) == 2 and len(parts) > 2 and analysis.is_term(value):
                lines = [f"{target.text}{part} = {value.text}{part}{analysis.dialect.END}" for part in cell]
                yield Edit(EditKind.TOO_MUCH, 2, statement, (analysis.replace_with(statement, lines),))


def _cell_parts(analysis: SourceAnalysis, entry: SyntaxNode) -> list[str]:
    """Returns what follows an entry of a table to name its row and its column, as `.x` and `.y` do."""
    parts = analysis.parts_of(analysis.types.of(entry))
    cell = sorted(part for part, value_type in parts.items() if value_type in analysis.coordinates)
    return cell if len(cell) == 2 else []


def cells_not_entries(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that replace a swap of two whole entries of a table with a swap of their cells."""
    dialect = analysis.dialect
    for statements, one, other in _swaps(analysis):
        table, first = one.children[0], statements[0]
        for (mover, target), (row, column) in product(permutations((one, other)), analysis.cells(first)):
            parts = _cell_parts(analysis, mover) or ([] if dialect.IS_TYPED else ["[0]", "[1]"])
            if not parts:
                continue
            takes_old = [f"{target.text}{part} = {mover.text}{part}{dialect.END}" for part in parts]
            ways = []
            for cell in (row, column), (column, row):
                takes_new = [
                    f"{mover.text}{p} = {new}{dialect.END}" for p, new in zip(parts, cell, strict=True)
                ]
                ways.append([*takes_old, *takes_new])
                constants = analysis.parts_of(analysis.types.of(mover)).get(parts[0])
                for constant in dict.fromkeys(["-1", *(constants.constants if constants else ())][:2]):
                    is_alive = f"{target.text}{parts[0]} {dialect.UNEQUAL} {constant}"
                    ways.append([dialect.guard(is_alive, *takes_old), *takes_new])
            if not dialect.HAS_BRACES:  # a tuple can only be replaced
                whole = f"{target.text} = {mover.text}"
                for constant in analysis.types.of(mover).constants or ["(-1, -1)"]:
                    guarded = dialect.guard(f"{target.text} != {constant}", whole)
                    ways.append([guarded, f"{mover.text} = ({row}, {column})"])
            for index, lines in enumerate(ways):
                splices = analysis.replace_with(first, lines), *map(analysis.delete, statements[1:])
                cost, declares = 2 + index / 10, first.form is Form.DECLARATION
                yield Edit(EditKind.WHOLE_ENTRY, cost, first, splices, table.text, declares)


def _swaps(analysis: SourceAnalysis) -> Iterator[tuple[list[SyntaxNode], SyntaxNode, SyntaxNode]]:
    """Yields the statements that exchange two entries of one table, and those entries."""
    for statement in analysis.statements:
        run, pairs = [statement], list(assignments(statement))
        calls = [node for node in statement.children[:1] if node.callee == "swap"]
        if len(pairs) == 1:  # through a third variable
            run += neighbours(statement)[1][:2]
            pairs = [pair for each in run[1:] for pair in assignments(each)]
        entries = calls[0].arguments if calls else [target for target, _ in pairs]
        is_swap = bool(calls) or (len(pairs) == 2 and pairs[0][1].text == pairs[1][0].text)
        if is_swap and len(entries) == 2 and all(each.form is Form.INDEX for each in entries):
            one, other = entries
            if one.children[0].text == other.children[0].text and one.children[0].form is not Form.INDEX:
                yield run, one, other


def vacated_cell(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that empty the cell that a piece has come from."""
    for statement in analysis.tree.all(Form.SIMPLE):
        for target, _ in assignments(statement):
            neighbouring_pairs = (
                pair for node in target.walk() for pair in analysis.neighbouring_pairs(node)
            )
            if target.form is Form.LIST or not (cell := next(neighbouring_pairs, None)):
                continue
            constants = dict.fromkeys([*analysis.types.of(target).constants, "0"])
            for (row, column), constant in product(
                analysis.cells(statement), islice(constants, _MOST_CONSTANTS)
            ):
                moved = [(node.start - target.start, node.end - target.start) for node in cell]
                old = spliced(target.text, [Splice(*moved[0], row), Splice(*moved[1], column)])
                splice = analysis.before(statement, f"{old} = {constant}{analysis.dialect.END}")
                if old != target.text:
                    yield Edit(EditKind.LEFT_BEHIND, 2.8, statement, (splice,), old)


def vacated_before_branching(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that empty the shark's cell once, ahead of the loop over its options."""
    for call in analysis.recursive_calls:
        loop = call.inside(Form.LOOP)
        if not (loop and analysis.function_of(call).holds(loop)):
            continue
        for term in analysis.terms(loop):
            grid, *cell = term.variables
            if len(cell) == 2 and all(each.is_parameter for each in cell) and not term.value_type.levels:
                for constant in islice(dict.fromkeys(["0", *term.value_type.constants]), _MOST_CONSTANTS):
                    splice = analysis.before(loop, f"{term.text} = {constant}{analysis.dialect.END}")
                    yield Edit(EditKind.LEFT_BEHIND, 3, loop, (splice,), grid.name)


def moved_once(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that add a flag, so that a scan for a fish does not move it again in its new cell."""
    dialect = analysis.dialect
    flag = dialect.fresh("has_moved")
    for found in analysis.tree.all(Form.IF):
        loops = [
            each
            for each in found.ancestors()
            if each.form is Form.LOOP and analysis.function_of(each) is analysis.function_of(found)
        ]
        condition, body = found.children[0].core, found.child("consequence")
        if not (len(loops) >= 2 and loops[1].is_under(Form.BLOCK) and body and "[" in condition.text):
            continue
        first = body.children[0] if body.form is Form.BLOCK and body.children else body
        set_flag = f"{flag} = {dialect.TRUE}{dialect.END}"
        if first.operator == "continue" and "!=" in condition.text:
            tested = analysis.replace(condition, f"{flag} {dialect.OR} {condition.text}")
            assigned = analysis.after(found, set_flag)
        elif "==" in condition.text and condition.operator != dialect.OR:
            tested = analysis.replace(condition, f"{dialect.NOT}{flag} {dialect.AND} {condition.text}")
            assigned = analysis.before(first, set_flag)
        else:
            continue
        declared = analysis.before(loops[1], dialect.new_flag(flag))
        yield Edit(EditKind.MOVES_TWICE, 2, found, (declared, tested, assigned), declares=True)


def kept_turn(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that store the direction that a fish has turned to."""
    for statement in filter(_may_begin_or_end_a_move, analysis.statements):
        terms = [term for term in analysis.terms(statement) if term.value_type in analysis.directions]
        steps = filter(analysis.reads_direction_table, analysis.function_of(statement).walk())
        ways = {node.children[-1].core.text for node in steps} & {term.text for term in terms}
        for target, way in product(terms, sorted(ways)):
            if not target.is_name:
                splice = analysis.before(statement, f"{target.text} = {way}{analysis.dialect.END}")
                yield Edit(
                    EditKind.KEEP_TURN, 2.5 if target.is_written else 4, statement, (splice,), target.text
                )


def _may_begin_or_end_a_move(statement: SyntaxNode) -> bool:
    earlier, later = neighbours(statement)
    is_after_a_test = earlier[0].form in (Form.IF, Form.LOOP) if earlier else False
    is_at_an_end = not (earlier and later) and statement.inside(Form.IF) is not None
    return statement.form is Form.JUMP or is_after_a_test or is_at_an_end


def swapped_fish(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edits that record the swapped fish's new cell, as the mover's is recorded."""
    for statement in analysis.tree.all(Form.SIMPLE):
        mover, (earlier, later) = _mover(analysis, statement), neighbours(statement)
        if not mover or (earlier and _mover(analysis, earlier[0])):
            continue
        run = [statement, *(each for each in later[:1] if _mover(analysis, each))]
        given = {node.text for each in run for _, value in assignments(each) for node in value.walk()}
        others = (term for term in analysis.terms(statement) if term.value_type is analysis.types.of(mover))
        for other, (new, old) in product(others, permutations(analysis.cells(statement), 2)):
            if other.text == mover.text or not given.issuperset(new):
                continue
            names = {mover.text: other.text, **dict(zip(new, old, strict=True))}
            lines = [line for each in run for line in _renamed_position(analysis, each, names)]
            checks = checks_at(analysis, statement, statement.start)
            guards = [each.fails for each in checks if each.holds.startswith(f"{other.text} ")][:2]
            if not analysis.dialect.IS_STRICT:
                guards.append(other.text)
            forms = ["\n".join(lines), *(analysis.dialect.guard(each, *lines) for each in guards)]
            for place, (index, text) in product([statement, *earlier[-1:]], enumerate(forms)):
                cost = 3 + index / 10 + (0 if other.is_name else 0.5) + (0 if other.is_written else 0.5)
                yield Edit(EditKind.OTHER_FISH, cost, statement, (analysis.before(place, text),))


def _mover(analysis: SourceAnalysis, statement: SyntaxNode) -> SyntaxNode | None:
    """Returns the name of the fish whose cell is set: `n` in `fish[n].row = r`, or `f` in `f.row = r`."""
    for target, value in islice(assignments(statement), 1):
        first = next(node for node in value.walk() if node.form is not Form.LIST or not node.children)
        if target.form in (Form.INDEX, Form.FIELD) and analysis.types.of(first) in analysis.coordinates:
            return [None, *filter(analysis.variables.of, target.walk())][-1]
    return None


def _renamed_position(
    analysis: SourceAnalysis, statement: SyntaxNode, names: dict[str, str]
) -> Iterator[str]:
    """Yields the statement's assignments with other names, but leaves that fish its own direction."""

    def renamed(node: SyntaxNode, names: dict[str, str]) -> str:
        return re.sub(r"(?<![\w.])\w+", lambda word: names.get(word[0], word[0]), node.text)

    for target, value in assignments(statement):
        whole, parts = renamed(target, names), analysis.parts_of(analysis.types.of(target))
        own = next(
            (whole + part for part, value_type in parts.items() if value_type in analysis.directions), ""
        )
        turns = {node.text: own for node in value.children if analysis.types.of(node) in analysis.directions}
        if analysis.types.of(value) not in analysis.directions:
            yield f"{whole} = {renamed(value, names | turns)}{analysis.dialect.END}"


EDITS = (
    same_for_all_parts,
    only_its_cell,
    cells_not_entries,
    vacated_cell,
    vacated_before_branching,
    moved_once,
    kept_turn,
    swapped_fish,
)
