"""The grammars of C and C++."""

from ..syntax.tree import Form, Grammar
from .preprocessing import for_parsing

_FORMS = {
    Form.NAME: "identifier field_identifier",
    Form.NUMBER: "number_literal",
    Form.LITERAL: "true false null string_literal char_literal this",
    Form.INDEX: "subscript_expression",
    Form.FIELD: "attribute field_expression",
    Form.CALL: "call_expression new_expression",
    Form.ARGUMENTS: "argument_list",
    Form.BINARY: "binary_expression",
    Form.UNARY: "unary_expression pointer_expression",
    Form.CHOICE: "conditional_expression",
    Form.GROUP: "parenthesized_expression condition_clause subscript_argument_list",
    Form.LIST: "initializer_list structured_binding_declarator",
    Form.ASSIGN: "assignment_expression init_declarator",
    Form.STEP: "update_expression",
    Form.SIMPLE: "expression_statement",
    Form.DECLARATION: "declaration field_declaration",
    Form.JUMP: "break_statement continue_statement return_statement",
    Form.IF: "if_statement",
    Form.LOOP: "while_statement do_statement for_statement for_range_loop",
    Form.BLOCK: "translation_unit compound_statement",
    Form.FUNCTION: "function_definition lambda_expression",
    Form.CLASS: "field_declaration_list",
}
CPP_GRAMMAR = Grammar("tree_sitter_cpp", _FORMS, for_parsing)
C_GRAMMAR = CPP_GRAMMAR._replace(module="tree_sitter_c")
