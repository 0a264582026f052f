"""A variable of the search that hides the global which its helpers use."""

from collections.abc import Iterator

from ..._diagnose.source.listing import Listing
from ..._diagnose.source.variables import Variable
from ..._run.editing.splices import Splice
from ..._run.editing.syntax import Form, Node
from .edit import Edit, Reason


def passed_to_helpers(listing: Listing) -> Iterator[Edit]:
    """Passes the search's own board to every function below it that reads the global of the same name."""
    for search in dict.fromkeys(map(listing.function_of, listing.branches)):
        helpers = [each for each in _called_from(listing, search) if each is not search]
        hiding = {
            own: hidden
            for own in listing.variables
            if listing.function_of(own.binding) is search and listing.sorts.of(own).levels
            for hidden in listing.variables
            if hidden.name == own.name and _is_global(hidden)
            if any(helper.holds(use) for helper in helpers for use in hidden.uses)
        }
        if not hiding:
            continue
        users = [each for each in helpers if _reaches(listing, each, list(hiding.values()))]
        names = [own.name for own in hiding]
        parameters = [listing.dialect.parameter(listing.value(own)) for own in hiding]
        splices = [_appended(_parameter_list(user), parameters) for user in users]
        for call in listing.source.all(Form.CALL):
            if listing.called(call) in users and (arguments := call.child("arguments")):
                splices.append(_appended(arguments, names))
        for statement in listing.statements:
            if statement.type == "global_statement" and listing.function_of(statement) in users:
                splices.append(without_globals(listing, statement, names))
        yield Edit(Reason.HIDDEN_GLOBAL, -1, next(iter(hiding)).binding, tuple(splices), "`, `".join(names))


def without_globals(listing: Listing, statement: Node, names: list[str]) -> Splice:
    """Returns the change that takes these names out of a `global` statement."""
    kept = [each.text for each in statement.children if each.text not in names]
    return listing.replace(statement, f"global {', '.join(kept)}") if kept else listing.delete(statement)


def _is_global(variable: Variable) -> bool:
    return variable.owner.parent is None or variable.owner.form is Form.CLASS


def _called_from(listing: Listing, function: Node) -> list[Node]:
    """Returns the function, and all those that it calls directly or through others."""
    found = [function]
    for caller in found:
        for node in caller.walk():
            if node.form is Form.CALL and (callee := listing.called(node)) and callee not in found:
                found.append(callee)
    return found


def _reaches(listing: Listing, function: Node, variables: list[Variable]) -> bool:
    uses = [use for variable in variables for use in variable.uses]
    return any(each.holds(use) for each in _called_from(listing, function) for use in uses)


def _parameter_list(function: Node) -> Node:
    return next((each for each in function.walk() if each.role == "parameters"), function)


def _appended(brackets: Node, items: list[str]) -> Splice:
    """Returns the change that adds items to a list of parameters or arguments."""
    if brackets.text[1:-1].strip() in ("", "void"):
        return Splice(brackets.start + 1, brackets.end - 1, ", ".join(items))
    end = brackets.children[-1].end if brackets.children else brackets.end
    return Splice(end, end, "".join(f", {item}" for item in items))


EDITS = (passed_to_helpers,)
