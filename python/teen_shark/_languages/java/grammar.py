"""The grammar of Java."""

from ..syntax.tree import Form, Grammar

_FORMS = {
    Form.NAME: "identifier",
    Form.NUMBER: "decimal_integer_literal",
    Form.LITERAL: "true false null_literal string_literal this",
    Form.INDEX: "array_access",
    Form.FIELD: "field_access",
    Form.CALL: "method_invocation object_creation_expression",
    Form.ARGUMENTS: "argument_list",
    Form.BINARY: "binary_expression",
    Form.UNARY: "unary_expression",
    Form.CHOICE: "ternary_expression",
    Form.GROUP: "parenthesized_expression",
    Form.LIST: "array_initializer",
    Form.ASSIGN: "assignment_expression variable_declarator",
    Form.STEP: "update_expression",
    Form.SIMPLE: "expression_statement",
    Form.DECLARATION: "declaration local_variable_declaration field_declaration",
    Form.JUMP: "break_statement continue_statement return_statement",
    Form.IF: "if_statement",
    Form.LOOP: "while_statement do_statement for_statement enhanced_for_statement",
    Form.BLOCK: "program block constructor_body",
    Form.FUNCTION: "method_declaration constructor_declaration lambda_expression",
    Form.CLASS: "class_body",
}
JAVA_GRAMMAR = Grammar("tree_sitter_java", _FORMS)
