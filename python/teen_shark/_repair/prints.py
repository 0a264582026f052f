"""Takes out debug output, without which no program passes."""

import re
from collections.abc import Iterator

from .._diagnose.source.analysis import SourceAnalysis
from .._languages.syntax.splices import spliced
from .._languages.syntax.tree import Form, SyntaxNode

_MOST_TRIED = 2


def without_prints(analysis: SourceAnalysis) -> Iterator[str]:
    """Yields the program with only one statement that prints, for each that may print the answer."""
    prints = [each for each in analysis.statements if _is_print(analysis, each)]
    prints.sort(key=lambda each: (each.inside(Form.LOOP) is not None, -each.start))
    for answer in prints[:_MOST_TRIED]:
        gone: list[SyntaxNode] = []
        for statement in analysis.statements:
            function = analysis.function_of(statement)
            is_unused = _only_prints(analysis, function, answer)  # once its calls are gone
            if (
                not is_unused
                and _only_prints(analysis, statement, answer)
                and not any(each.holds(statement) for each in gone)
            ):
                gone.append(statement)
        yield spliced(analysis.tree.text, map(analysis.delete, gone))


def _is_print(analysis: SourceAnalysis, statement: SyntaxNode) -> bool:
    return bool(re.match(analysis.dialect.PRINT, statement.text)) and "stderr" not in statement.text


def _only_prints(analysis: SourceAnalysis, node: SyntaxNode, answer: SyntaxNode) -> bool:
    """Returns whether the code does nothing but print debug output, itself or through a call."""
    if node.holds(answer):
        return False
    if node.form is Form.SIMPLE and not _is_print(analysis, node):
        function = analysis.called(node.children[0])
        return (
            function is not None and not function.holds(node) and _is_print_alone(analysis, function, answer)
        )
    return _is_print_alone(analysis, node, answer)


def _is_print_alone(analysis: SourceAnalysis, node: SyntaxNode, answer: SyntaxNode) -> bool:
    plain = [
        each
        for each in node.walk()
        if each.is_statement and each.form not in (Form.IF, Form.LOOP, Form.FUNCTION)
    ]
    return bool(plain) and not node.holds(answer) and all(_is_print(analysis, each) for each in plain)
