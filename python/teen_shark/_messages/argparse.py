"""argparse's own phrases. The English must be argparse's, to the letter: it is matched against them."""

MESSAGES = {
    "usage": ("usage: ", "사용법: "),
    "positional": ("positional arguments", "인자"),
    "options": ("options", "옵션"),
    "help": ("show this help message and exit", "이 도움말을 보여 줍니다"),
    "error": ("{prog}: error: {message}", "{prog}: 오류: {message}"),
    "argument": ("argument {name}: {message}", "{name} 인자: {message}"),
    "unrecognized": ("unrecognized arguments: {given}", "알 수 없는 인자입니다: {given}"),
    "expected_one": ("expected one argument", "값이 하나 필요합니다"),
    "takes_none": ("ignored explicit argument {given}", "값을 받지 않는 옵션입니다. 받은 값: {given}"),
    "not_with": ("not allowed with argument {name}", "{name} 옵션과 함께 쓸 수 없습니다"),
    "near_choice": (
        "invalid choice: {given}, maybe you meant {closest}? (choose from {choices})",
        "쓸 수 없는 값입니다: {given}. 혹시 {closest}인가요? (가능한 값: {choices})",
    ),
    "choice": (
        "invalid choice: {given} (choose from {choices})",
        "쓸 수 없는 값입니다: {given} (가능한 값: {choices})",
    ),
}
