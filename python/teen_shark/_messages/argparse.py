"""argparse's own phrases. The English must be argparse's, to the letter."""

MESSAGES = {
    "usage": ("usage: ", "사용법: "),
    "positional": ("positional arguments", "인자"),
    "options": ("options", "옵션"),
    "help": ("show this help message and exit", "이 도움말을 보여 줍니다"),
    "error": ("%(prog)s: error: %(message)s\n", "%(prog)s: 오류: %(message)s\n"),
    "argument": ("argument %(argument_name)s: %(message)s", "%(argument_name)s 인자: %(message)s"),
    "unrecognized": ("unrecognized arguments: %s", "알 수 없는 인자: %s"),
    "required": ("the following arguments are required: %s", "다음 인자가 필요합니다: %s"),
    "expected_one": ("expected one argument", "값이 하나 필요합니다"),
    "not_with": ("not allowed with argument %s", "%s 인자와 함께 쓸 수 없습니다"),
    "choice": (
        "invalid choice: %(value)r (choose from %(choices)s)",
        "쓸 수 없는 값: %(value)r (가능한 값: %(choices)s)",
    ),
}
