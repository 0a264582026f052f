"""The grammar of JavaScript."""

from ..syntax.splices import Splice, spliced
from ..syntax.tree import Form, Grammar, SyntaxTree, blanked

_FORMS = {
    Form.NAME: "identifier property_identifier shorthand_property_identifier_pattern",
    Form.NUMBER: "number",
    Form.LITERAL: "true false null undefined string this",
    Form.INDEX: "subscript_expression",
    Form.FIELD: "member_expression",
    Form.CALL: "call_expression new_expression",
    Form.ARGUMENTS: "arguments",
    Form.BINARY: "binary_expression",
    Form.UNARY: "unary_expression",
    Form.CHOICE: "ternary_expression",
    Form.GROUP: "parenthesized_expression",
    Form.LIST: "array array_pattern",
    Form.RECORD: "object object_pattern",
    Form.ASSIGN: "assignment_expression augmented_assignment_expression variable_declarator",
    Form.STEP: "update_expression",
    Form.SIMPLE: "expression_statement",
    Form.DECLARATION: "declaration lexical_declaration variable_declaration",
    Form.JUMP: "break_statement continue_statement return_statement",
    Form.IF: "if_statement",
    Form.LOOP: "while_statement do_statement for_statement for_in_statement",
    Form.BLOCK: "program statement_block",
    Form.FUNCTION: "function_declaration function_expression arrow_function method_definition",
    Form.CLASS: "class_body",
}
WITH_COMMENTS = Grammar("tree_sitter_javascript", _FORMS)


def _without_comments(source: bytes) -> bytes:
    """Blanks out the comments, as the grammar counts one as part of a statement that has no semicolon."""
    text = source.decode()
    comments = SyntaxTree(text, WITH_COMMENTS, is_whole=True).comments
    blanks = (Splice(start, end, blanked(text[start:end].encode()).decode()) for start, end, _ in comments)
    return spliced(text, blanks).encode()


JAVASCRIPT_GRAMMAR = WITH_COMMENTS._replace(prepare=_without_comments)
