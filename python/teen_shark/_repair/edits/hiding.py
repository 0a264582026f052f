"""Edits to a variable of the search that hides the global which its helpers use."""

from collections.abc import Iterator

from ..._diagnose.source.analysis import SourceAnalysis
from ..._diagnose.source.variables import Variable
from ..._languages.syntax.splices import Splice
from ..._languages.syntax.tree import Form, SyntaxNode
from .edit import Edit, EditKind


def passed_to_helpers(analysis: SourceAnalysis) -> Iterator[Edit]:
    """Yields the edit that passes the search's own board to every function that reads the global."""
    for search in dict.fromkeys(map(analysis.function_of, analysis.recursive_calls)):
        helpers = [each for each in _called_from(analysis, search) if each is not search]
        hiding = {
            own: hidden
            for own in analysis.variables
            if analysis.function_of(own.binding) is search and analysis.types.of(own).levels
            for hidden in analysis.variables
            if hidden.name == own.name and _is_global(hidden)
            if any(helper.holds(use) for helper in helpers for use in hidden.uses)
        }
        if not hiding:
            continue
        users = [each for each in helpers if _reaches(analysis, each, list(hiding.values()))]
        names = [own.name for own in hiding]
        parameters = [analysis.dialect.parameter(analysis.value(own)) for own in hiding]
        splices = [_appended(_parameter_list(user), parameters) for user in users]
        for call in analysis.tree.all(Form.CALL):
            if analysis.called(call) in users and (arguments := call.child("arguments")):
                splices.append(_appended(arguments, names))
        for statement in analysis.statements:
            if statement.type == "global_statement" and analysis.function_of(statement) in users:
                splices.append(without_globals(analysis, statement, names))
        yield Edit(EditKind.HIDDEN_GLOBAL, -1, next(iter(hiding)).binding, tuple(splices), "`, `".join(names))


def without_globals(analysis: SourceAnalysis, statement: SyntaxNode, names: list[str]) -> Splice:
    """Returns the change that takes these names out of a `global` statement."""
    kept = [each.text for each in statement.children if each.text not in names]
    return analysis.replace(statement, f"global {', '.join(kept)}") if kept else analysis.delete(statement)


def _is_global(variable: Variable) -> bool:
    return variable.owner.parent is None or variable.owner.form is Form.CLASS


def _called_from(analysis: SourceAnalysis, function: SyntaxNode) -> list[SyntaxNode]:
    """Returns the function, and all those that it calls directly or through others."""
    found = [function]
    for caller in found:
        for node in caller.walk():
            if node.form is Form.CALL and (callee := analysis.called(node)) and callee not in found:
                found.append(callee)
    return found


def _reaches(analysis: SourceAnalysis, function: SyntaxNode, variables: list[Variable]) -> bool:
    uses = [use for variable in variables for use in variable.uses]
    return any(each.holds(use) for each in _called_from(analysis, function) for use in uses)


def _parameter_list(function: SyntaxNode) -> SyntaxNode:
    return next((each for each in function.walk() if each.role == "parameters"), function)


def _appended(brackets: SyntaxNode, items: list[str]) -> Splice:
    """Returns the change that adds items to a list of parameters or arguments."""
    if brackets.text[1:-1].strip() in ("", "void"):
        return Splice(brackets.start + 1, brackets.end - 1, ", ".join(items))
    end = brackets.children[-1].end if brackets.children else brackets.end
    return Splice(end, end, "".join(f", {item}" for item in items))


EDITS = (passed_to_helpers,)
