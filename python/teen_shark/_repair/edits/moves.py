"""A move that is only half made."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, permutations, product

from ..._diagnose.source.listing import Listing
from ..._run.editing.splices import Splice, spliced
from ..._run.editing.syntax import CONSTANTS, Form, Node
from .checks import checks_at
from .edit import Edit, Reason, assignments, neighbours

_MOST_MARKS = 4


def same_for_all_parts(listing: Listing) -> Iterator[Edit]:
    """What is done to a cell's number is done to its direction too, or to the whole cell."""
    for statement in listing.source.all(Form.SIMPLE):
        by_part = defaultdict[str, list[Node]](list)
        for node in filter(listing.is_term, statement.head()):
            if node.form is Form.FIELD or (
                node.form is Form.INDEX and node.children[-1].core.form in CONSTANTS
            ):
                by_part[node.text.removeprefix(node.children[0].text)].append(node)
        for part, nodes in by_part.items():
            whole = tuple(Splice(node.children[0].end, node.end, "") for node in nodes)
            yield from [Edit(Reason.ONE_PART, 3, statement, whole, nodes[0].text)] * (len(nodes) > 1)
            for other in listing.parts_of(listing.sorts.of(nodes[0].children[0])):
                splice = listing.after(statement, listing.unindented(statement).replace(part, other))
                if other != part and len(nodes) > 1:
                    yield Edit(Reason.ONE_PART, 3.2, statement, (splice,), nodes[0].text)


def only_its_cell(listing: Listing) -> Iterator[Edit]:
    """The fish that is swapped takes the mover's cell, and not the rest of the mover."""
    for statement in listing.source.all(Form.SIMPLE):
        for target, value in islice(assignments(statement), 1):
            parts, cell = listing.parts_of(listing.sorts.of(target)), _cell_parts(listing, target)
            if len(cell) == 2 and len(parts) > 2 and listing.is_term(value):
                lines = [f"{target.text}{part} = {value.text}{part}{listing.dialect.END}" for part in cell]
                yield Edit(Reason.TOO_MUCH, 2, statement, (listing.replace_with(statement, lines),))


def _cell_parts(listing: Listing, entry: Node) -> list[str]:
    """Returns what follows an entry of a table to name its row and its column, as `.x` and `.y` do."""
    parts = listing.parts_of(listing.sorts.of(entry))
    cell = sorted(part for part, sort in parts.items() if sort in listing.coordinates)
    return cell if len(cell) == 2 else []


def cells_not_entries(listing: Listing) -> Iterator[Edit]:
    """Where two entries of a table of positions are swapped whole, each gets only its new cell."""
    dialect = listing.dialect
    for statements, one, other in _swaps(listing):
        table, first = one.children[0], statements[0]
        for (mover, target), (row, column) in product(permutations((one, other)), listing.cells(first)):
            parts = _cell_parts(listing, mover) or ([] if dialect.IS_TYPED else ["[0]", "[1]"])
            if not parts:
                continue
            takes_old = [f"{target.text}{part} = {mover.text}{part}{dialect.END}" for part in parts]
            ways = []
            for cell in (row, column), (column, row):
                takes_new = [
                    f"{mover.text}{p} = {new}{dialect.END}" for p, new in zip(parts, cell, strict=True)
                ]
                ways.append([*takes_old, *takes_new])
                marks = listing.parts_of(listing.sorts.of(mover)).get(parts[0])
                for mark in dict.fromkeys(["-1", *(marks.marks if marks else ())][:2]):
                    is_alive = f"{target.text}{parts[0]} {dialect.UNEQUAL} {mark}"
                    ways.append([dialect.guard(is_alive, *takes_old), *takes_new])
            if not dialect.HAS_BRACES:  # a tuple can only be replaced
                whole = f"{target.text} = {mover.text}"
                for mark in listing.sorts.of(mover).marks or ["(-1, -1)"]:
                    guarded = dialect.guard(f"{target.text} != {mark}", whole)
                    ways.append([guarded, f"{mover.text} = ({row}, {column})"])
            for index, lines in enumerate(ways):
                splices = listing.replace_with(first, lines), *map(listing.delete, statements[1:])
                cost, declares = 2 + index / 10, first.form is Form.DECLARATION
                yield Edit(Reason.WHOLE_ENTRY, cost, first, splices, table.text, declares)


def _swaps(listing: Listing) -> Iterator[tuple[list[Node], Node, Node]]:
    """Yields the statements that exchange two entries of one table, and those entries."""
    for statement in listing.statements:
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


def vacated_cell(listing: Listing) -> Iterator[Edit]:
    """What has been put into one cell is still in the one that it came from."""
    for statement in listing.source.all(Form.SIMPLE):
        for target, _ in assignments(statement):
            couples = (pair for node in target.walk() for pair in listing.couples(node))
            if target.form is Form.LIST or not (cell := next(couples, None)):
                continue
            marks = dict.fromkeys([*listing.sorts.of(target).marks, "0"])
            for (row, column), mark in product(listing.cells(statement), islice(marks, _MOST_MARKS)):
                moved = [(node.start - target.start, node.end - target.start) for node in cell]
                old = spliced(target.text, [Splice(*moved[0], row), Splice(*moved[1], column)])
                splice = listing.before(statement, f"{old} = {mark}{listing.dialect.END}")
                yield from [Edit(Reason.LEFT_BEHIND, 2.8, statement, (splice,), old)] * (old != target.text)


def vacated_before_branching(listing: Listing) -> Iterator[Edit]:
    """The shark's cell is emptied once, ahead of the loop over its options."""
    for call in listing.branches:
        loop = call.inside(Form.LOOP)
        if not (loop and listing.function_of(call).holds(loop)):
            continue
        for term in listing.terms(loop):
            grid, *cell = term.variables
            if len(cell) == 2 and all(each.is_parameter for each in cell) and not term.sort.levels:
                for mark in islice(dict.fromkeys(["0", *term.sort.marks]), _MOST_MARKS):
                    splice = listing.before(loop, f"{term.text} = {mark}{listing.dialect.END}")
                    yield Edit(Reason.LEFT_BEHIND, 3, loop, (splice,), grid.name)


def moved_once(listing: Listing) -> Iterator[Edit]:
    """A scan for a fish meets it again in its new cell, unless a flag says that it has moved."""
    dialect = listing.dialect
    flag = dialect.fresh("has_moved")
    for found in listing.source.all(Form.IF):
        loops = [
            each
            for each in found.ancestors()
            if each.form is Form.LOOP and listing.function_of(each) is listing.function_of(found)
        ]
        condition, body = found.children[0].core, found.child("consequence")
        if not (len(loops) >= 2 and loops[1].is_under(Form.BLOCK) and body and "[" in condition.text):
            continue
        first = body.children[0] if body.form is Form.BLOCK and body.children else body
        set_flag = f"{flag} = {dialect.TRUE}{dialect.END}"
        if first.operator == "continue" and "!=" in condition.text:
            tested = listing.replace(condition, f"{flag} {dialect.OR} {condition.text}")
            assigned = listing.after(found, set_flag)
        elif "==" in condition.text and condition.operator != dialect.OR:
            tested = listing.replace(condition, f"{dialect.NOT}{flag} {dialect.AND} {condition.text}")
            assigned = listing.before(first, set_flag)
        else:
            continue
        declared = listing.before(loops[1], dialect.new_flag(flag))
        yield Edit(Reason.MOVES_TWICE, 2, found, (declared, tested, assigned), declares=True)


def kept_turn(listing: Listing) -> Iterator[Edit]:
    """Where a fish is moved, the direction that it has turned to is stored."""
    for statement in filter(_may_begin_or_end_a_move, listing.statements):
        terms = [term for term in listing.terms(statement) if term.sort in listing.directions]
        steps = filter(listing.is_step, listing.function_of(statement).walk())
        ways = {node.children[-1].core.text for node in steps} & {term.text for term in terms}
        for target, way in product(terms, sorted(ways)):
            if not target.is_name:
                splice = listing.before(statement, f"{target.text} = {way}{listing.dialect.END}")
                yield Edit(
                    Reason.KEEP_TURN, 2.5 + 1.5 * (not target.is_written), statement, (splice,), target.text
                )


def _may_begin_or_end_a_move(statement: Node) -> bool:
    earlier, later = neighbours(statement)
    is_after_a_test = earlier[0].form in (Form.IF, Form.LOOP) if earlier else False
    is_at_an_end = not (earlier and later) and statement.inside(Form.IF) is not None
    return statement.form is Form.JUMP or is_after_a_test or is_at_an_end


def swapped_fish(listing: Listing) -> Iterator[Edit]:
    """What records the mover's new cell is done again for the fish that it changes places with."""
    for statement in listing.source.all(Form.SIMPLE):
        mover, (earlier, later) = _mover(listing, statement), neighbours(statement)
        if not mover or (earlier and _mover(listing, earlier[0])):
            continue
        run = [statement, *(each for each in later[:1] if _mover(listing, each))]
        given = {node.text for each in run for _, value in assignments(each) for node in value.walk()}
        others = (term for term in listing.terms(statement) if term.sort is listing.sorts.of(mover))
        for other, (new, old) in product(others, permutations(listing.cells(statement), 2)):
            if other.text == mover.text or not given.issuperset(new):
                continue
            names = {mover.text: other.text, **dict(zip(new, old, strict=True))}
            lines = [line for each in run for line in _renamed_position(listing, each, names)]
            checks = checks_at(listing, statement, statement.start)
            guards = [each.fails for each in checks if each.holds.startswith(f"{other.text} ")][:2]
            guards += [other.text] * (not listing.dialect.IS_STRICT)
            forms = ["\n".join(lines), *(listing.dialect.guard(each, *lines) for each in guards)]
            for place, (index, text) in product([statement, *earlier[-1:]], enumerate(forms)):
                cost = 3 + index / 10 + (not other.is_name) / 2 + (not other.is_written) / 2
                yield Edit(Reason.OTHER_FISH, cost, statement, (listing.before(place, text),))


def _mover(listing: Listing, statement: Node) -> Node | None:
    """In `fish[n].row = r` that is `n`, and in `fish.row = r` it is `fish`."""
    for target, value in islice(assignments(statement), 1):
        first = next(node for node in value.walk() if node.form is not Form.LIST or not node.children)
        if target.form in (Form.INDEX, Form.FIELD) and listing.sorts.of(first) in listing.coordinates:
            return [None, *filter(listing.variables.of, target.walk())][-1]
    return None


def _renamed_position(listing: Listing, statement: Node, names: dict[str, str]) -> Iterator[str]:
    """The other fish keeps its own direction."""

    def renamed(node: Node, names: dict[str, str]) -> str:
        return re.sub(r"(?<![\w.])\w+", lambda word: names.get(word[0], word[0]), node.text)

    for target, value in assignments(statement):
        whole, parts = renamed(target, names), listing.parts_of(listing.sorts.of(target))
        own = next((whole + part for part, sort in parts.items() if sort in listing.directions), "")
        turns = {node.text: own for node in value.children if listing.sorts.of(node) in listing.directions}
        if listing.sorts.of(value) not in listing.directions:
            yield f"{whole} = {renamed(value, names | turns)}{listing.dialect.END}"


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
