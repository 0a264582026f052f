"""Bad input."""

MESSAGES = {
    "place": ("line {line}, column {column}", "{line}번째 줄 {column}번째 글자"),
    "board": ("board {board}", "{board}번째 보드"),
    "stdin": ("standard input", "표준 입력"),
    "swapped_pairs": (
        "the pairs look swapped: each must be the fish's number first, then its direction",
        "번호와 방향의 순서가 바뀐 것 같습니다. 물고기 번호가 먼저, 방향이 나중입니다",
    ),
    "zero_based_numbers": (
        "the fish at {cell} has number 0; the numbers look 0-based, but run from 1 to 16",
        "{cell}의 물고기 번호가 0입니다. 0부터 센 것 같은데, 번호는 1부터 16까지입니다",
    ),
    "zero_based_directions": (
        "the fish at {cell} has direction 0; the directions look 0-based, but run from 1 to 8",
        "{cell}의 물고기 방향이 0입니다. 0부터 센 것 같은데, 방향은 1부터 8까지입니다",
    ),
    "number": (
        "the fish at {cell} has number {value}; numbers run from 1 to 16",
        "{cell}의 물고기 번호가 {value}입니다. 번호는 1부터 16까지입니다",
    ),
    "direction": (
        "the fish at {cell} has direction {value}; directions run from 1 to 8",
        "{cell}의 물고기 방향이 {value}입니다. 방향은 1부터 8까지입니다",
    ),
    "huge": (
        "the fish at {cell} has a value far out of range; numbers run from 1 to 16, directions from 1 to 8",
        "{cell}의 값이 범위를 크게 벗어났습니다. 번호는 1부터 16, 방향은 1부터 8까지입니다",
    ),
    "duplicate": (
        "fish {fish} is there twice, at {first} and {second}, and fish {missing} is missing",
        "{fish}번 물고기가 {first:과/와} {second}에 두 번 나오고, {missing}번은 없습니다",
    ),
    "no_board": (
        "no board found; a board is 4 lines of 8 integers",
        "보드가 없습니다. 보드는 정수 8개씩 4줄입니다",
    ),
    "not_text": (
        "this is not text in UTF-8, UTF-16 or CP949",
        "UTF-8, UTF-16, CP949 중 어느 것으로도 읽을 수 없는 내용입니다",
    ),
    "mixed_encodings": (
        "the file is UTF-16, but numbers in another encoding follow here, as when one tool appends to "
        "another's file; save it all as UTF-8",
        "UTF-16 파일인데 여기부터 다른 인코딩의 숫자가 이어집니다. "
        "다른 도구로 내용을 덧붙이면 이렇게 됩니다. 전체를 UTF-8로 저장하세요",
    ),
    "hidden_board": (
        "the text that starts here may be a board, in a form that cannot be read; "
        "write it as plain numbers, or begin its lines with # if it is none",
        "여기서 시작하는 내용이 보드일 수 있지만 읽을 수 없는 형식입니다. "
        "숫자만 적거나, 보드가 아니라면 줄 앞에 #을 붙이세요",
    ),
    "line_too_long": (
        "the line is longer than the limit of {limit:,} bytes",
        "한 줄의 길이가 한도인 {limit:,}바이트를 넘습니다",
    ),
    "not_a_number": (
        "'{word}' is not a fish's number or direction",
        "물고기 번호나 방향이 아닙니다: '{word}'",
    ),
    "error_value": (
        "'{word}' is a spreadsheet's error value; correct the cell, or put a space after # for a comment",
        "스프레드시트의 오류 값입니다: '{word}'. 그 셀을 고치거나, 주석이라면 # 뒤에 공백을 넣으세요",
    ),
    "size": (
        "the board that starts here has {numbers:number/numbers}, not 32",
        "여기서 시작하는 보드의 숫자가 32개가 아니라 {numbers}개입니다",
    ),
    "row_size": (
        "the board that starts here has {numbers:number/numbers}, not 32: line {line} has {on_line}, not 8",
        "여기서 시작하는 보드의 숫자가 32개가 아니라 {numbers}개입니다. "
        "{line}번째 줄에 8개가 아니라 {on_line}개가 있습니다",
    ),
    "count": (
        "the count says {announced:board/boards}, but the input has {found}",
        "보드 개수가 {announced:으로/로} 적혀 있지만 실제로는 {found}개입니다",
    ),
    "not_one_board": ("one board is needed, but there are {found}", "보드가 하나여야 하는데 {found}개입니다"),
    "not_a_string": (
        "Board.parse takes str or bytes, not {type}",
        "Board.parse에는 str이나 bytes를 주어야 합니다. 받은 타입: {type}",
    ),
    "board_shape": (
        "A board is 16 (number, direction) pairs, 4 rows of 4 pairs, 4 rows of 8 integers, or 32 integers",
        "보드는 (번호, 방향) 16쌍, 4쌍씩 4줄, 정수 8개씩 4줄, 또는 정수 32개입니다",
    ),
    "grid_shape": ("A grid is 4 rows of 4 integers", "격자는 정수 4개씩 4줄입니다"),
    "not_a_sequence": (
        "{place} must be a list, tuple or array, not {type}. {shape}",
        "{place}의 타입이 리스트, 튜플, 배열이 아니라 {type}입니다. {shape}",
    ),
    "layout": (
        "{place} has {length:item/items}. {shape}",
        "{place}의 항목이 {length}개입니다. {shape}",
    ),
    "too_many_items": (
        "{place} has more than {limit} items. {shape}",
        "{place}의 항목이 {limit}개를 넘습니다. {shape}",
    ),
    "not_an_integer": (
        "the fish at {cell} has a value of type {type}, not an integer",
        "{cell}의 값이 정수가 아니라 {type} 타입입니다",
    ),
    "not_boards": (
        "boards must be a list, iterator or array of boards, not {type}",
        "boards는 보드의 리스트, 이터레이터, 배열이어야 합니다. 받은 타입: {type}",
    ),
    "no_memory": (
        "not enough memory for the answers of {boards:board/boards}",
        "보드 {boards:,}개의 답을 담을 메모리가 부족합니다",
    ),
    "no_boards": (
        "boards is empty, so there is nothing to check",
        "boards가 비어 있어 검사할 보드가 없습니다",
    ),
    "lang": (
        "lang is the language of messages, 'en' or 'ko', not {value}",
        "lang은 메시지 언어이며 'en'이나 'ko'여야 합니다. 받은 값: {value}",
    ),
    "changed": ("the array changed while it was being read", "배열을 읽는 동안 내용이 바뀌었습니다"),
    "which_shark": (
        "say where the shark is with shark=(row, column), as numbers has no single cell with -1",
        "numbers에서 -1인 칸을 하나로 정할 수 없습니다. shark=(행, 열)로 상어의 위치를 알려 주세요",
    ),
    "shark_cell": (
        "shark must be (row, column), each from 0 to 3, not {value}",
        "shark는 0부터 3 사이의 (행, 열)이어야 합니다. 받은 값: {value}",
    ),
    "shark_direction": (
        "the shark's direction must be from 1 to 8, not {value}; give it as shark_direction",
        "상어의 방향은 1부터 8 사이여야 합니다. shark_direction으로 알려 주세요. 받은 값: {value}",
    ),
    "fish_direction": (
        "the direction of fish {fish} at {cell} must be from 1 to 8, not {value}; add 1 if you count from 0",
        "{cell}에 있는 {fish}번 물고기의 방향은 1부터 8 사이여야 합니다. 0부터 센다면 1을 더하세요. "
        "받은 값: {value}",
    ),
    "fish_twice": (
        "fish {fish} is at both {first} and {second}",
        "{fish}번 물고기가 {first}, {second} 두 칸에 있습니다",
    ),
    "next_fish": (
        "next_fish must be from 1 to 16, or None for the shark's turn, not {value}",
        "next_fish는 1부터 16 사이이거나, 상어 차례라면 None이어야 합니다. 받은 값: {value}",
    ),
    "round_over": (
        "every fish has moved; it is the shark's turn: see options() and eat()",
        "물고기가 모두 이동했습니다. 상어 차례이니 options()와 eat()을 쓰세요",
    ),
    "round_not_over": (
        "it is fish {fish}'s turn, not the shark's; call move_all() first",
        "상어가 아니라 {fish}번 물고기의 차례입니다. move_all()을 먼저 호출하세요",
    ),
    "not_an_option": (
        "the shark cannot eat {fish}; its options are: {options}",
        "상어는 {fish}번 물고기를 먹을 수 없습니다. 먹을 수 있는 물고기: {options}",
    ),
    "no_options": (
        "the shark cannot eat {fish}; it has no options and goes home",
        "상어는 {fish}번 물고기를 먹을 수 없습니다. 먹을 수 있는 물고기가 없어 집으로 갑니다",
    ),
    "path_start": (
        "a path starts with the fish at (0, 0), so the only option is {fish}",
        "경로는 (0, 0)의 물고기인 {fish}번으로 시작해야 합니다",
    ),
    "path_after": ("after {path}: {problem}", "경로 {path} 다음에서: {problem}"),
    "threads": ("threads must be 1 or more, not {value}", "threads는 1 이상이어야 합니다. 받은 값: {value}"),
    "too_many_threads": (
        "threads must be at most {highest:,}",
        "threads는 {highest:,} 이하여야 합니다",
    ),
    "command_with_function": (
        "command says how to run a file, so it cannot be given with a function",
        "command는 파일을 실행하는 방법이므로 함수와 함께 쓸 수 없습니다",
    ),
    "argument_type": (
        "{name} must be an integer, not {type}",
        "{name} 값은 정수여야 합니다. 받은 타입: {type}",
    ),
    "argument_range": (
        "{name} must be from 0 to {highest:,}, not {value}",
        "{name} 값은 0부터 {highest:,}까지여야 합니다. 받은 값: {value}",
    ),
    "backend": (
        "TEEN_SHARK_BACKEND is '{wanted}', but this CPU runs only: {available}",
        "TEEN_SHARK_BACKEND가 '{wanted}'인데, 이 CPU에서는 다음만 쓸 수 있습니다: {available}",
    ),
}
