"""Why a line is the cause of a fault: an `effect_` and a clause about the line, joined by `sentence`.

`code` is a piece of the learner's own source, in backticks. No clause says what to write in its place.
"""

MESSAGES = {
    "sentence": ("{effect}, because {cause}.", "{effect}. {cause} 그렇습니다."),
    "part_of": ("{part} in {whole}", "{whole}의 {part}"),
    # What goes wrong: a rule's id, with its variant if it has one
    "effect_other": ("{what}", "{what}"),
    "effect_answer": (
        "The program answers {answer} where the best route gives {best}",
        "최선의 경로는 {best}인데 {answer:을/를} 출력합니다",
    ),
    "effect_no_answer": (
        "The program gives no answer where the best route gives {best}",
        "최선의 경로는 {best}인데 답을 내지 못합니다",
    ),
    "effect_wrong_cell": (
        "Fish {fish}, at {origin} and facing {faced}, does not reach {target}",
        "{origin}에서 {faced} 방향을 보는 {fish}번 물고기가 {target}에 가지 못합니다",
    ),
    "effect_skipped": (
        "Fish {fish} stays at {origin} when it should go to {target}",
        "{target:으로/로} 가야 할 {fish}번 물고기가 {origin}에 그대로 있습니다",
    ),
    "effect_turn_not_kept": (
        "Fish {fish} turns from {faced} to {direction} and loses that direction",
        "{faced}에서 {direction:으로/로} 회전한 {fish}번 물고기가 그 방향을 잃습니다",
    ),
    "effect_moved_twice": (
        "Fish {fish} moves more than once in a round",
        "{fish}번 물고기가 한 차례에 여러 번 이동합니다",
    ),
    "effect_wrong_order": (
        "Fish {fish} moves before fish {later}",
        "{fish}번 물고기가 {later}번보다 먼저 이동합니다",
    ),
    "effect_bad_swap": (
        "The move of fish {fish} does not exchange {origin} and {target}",
        "{fish}번 물고기가 이동할 때 {origin:과/와} {target}의 내용이 맞바뀌지 않습니다",
    ),
    "effect_stale_table": (
        "After fish {fish} moves, `{table}` does not have fish {stale} at {cell}",
        "{fish}번 물고기가 이동한 뒤 `{table}`에서 {stale}번의 위치가 {cell:이/가} 아닙니다",
    ),
    "effect_eaten_fish_moves": (
        "Fish {fish} still moves after it has been eaten",
        "이미 먹힌 {fish}번 물고기가 계속 이동합니다",
    ),
    "effect_illegal_meal": (
        "The shark goes from {shark} to {cell}, which is not one of its options",
        "상어가 {shark}에서 갈 수 없는 칸인 {cell:으로/로} 갑니다",
    ),
    "effect_illegal_meal_empty": (
        "The shark stops on the empty cell {cell}",
        "상어가 빈칸인 {cell}에 멈춥니다",
    ),
    "effect_option_missed": (
        "The search never tries the route {route}",
        "{route} 순서로 먹는 경로를 탐색하지 않습니다",
    ),
    "effect_option_missed_best": (
        "The search never tries the route {route}, which leads to {best}",
        "{route} 순서로 먹어 {best}에 이르는 경로를 탐색하지 않습니다",
    ),
    "effect_cell_not_emptied": (
        "The shark's mark stays in {target} after it has left",
        "상어가 떠난 {target}에 상어 표시가 남습니다",
    ),
    "effect_branch_not_restored_positions": (
        "The branch {eaten} starts from what an earlier branch left behind",
        "{eaten} 분기가 앞 분기가 바꾼 보드로 시작합니다",
    ),
    "effect_branch_not_restored_directions": (
        "The branch {eaten} starts with directions that an earlier branch changed",
        "{eaten} 분기가 앞 분기가 바꾼 방향으로 시작합니다",
    ),
    "effect_branch_not_restored_table": (
        "The branch {eaten} starts with positions that an earlier branch changed",
        "{eaten} 분기가 앞 분기가 바꾼 위치 표로 시작합니다",
    ),
    "effect_wrong_total": (
        "The answer is {answer}, though the route {route} adds up to {total}",
        "{route} 경로의 합은 {total}인데 {answer:을/를} 출력합니다",
    ),
    # What is wrong with the line, where no more is known than how it was changed
    "this_code": ("of {code}", "{code} 때문에"),
    "something_missing": ("a step is missing next to {code}", "{code} 앞뒤에 빠진 처리가 있어서"),
    "operator": ("of the operator in {code}", "{code}의 연산자 때문에"),
    "number": ("of the value {code}", "{code} 값 때문에"),
    "name": ("this step uses {code}", "여기서 {code} 부분을 쓰기 때문에"),
    "wrong_board": ("this step works on {code}", "여기서 {code} 쪽을 다루기 때문에"),
    "swapped": ("{code} are in each other's place", "{code}의 순서가 서로 바뀌어서"),
    "off_by_one": ("{code} is off by one", "{code} 값이 1만큼 어긋나서"),
    "too_much": ("{code} has a part that no rule asks for", "{code}에 규칙에 없는 내용이 들어 있어서"),
    "too_little": ("{code} is only a part of the sum", "{code}에 더해야 할 값이 빠져서"),
    "needless_test": ("no rule asks for the test {code}", "규칙에 없는 조건인 {code} 때문에"),
    "wrong_test": ("of the test {code}", "{code} 조건 때문에"),
    "ends_too_soon": (
        "this {code} gives up the rest of the loop",
        "이 {code} 문이 남은 반복을 모두 건너뛰어서",
    ),
    "goes_on": ("the loop goes on after this {code}", "이 {code} 뒤에도 반복이 이어져서"),
    "only_once": ("{code} is tested only once", "{code} 조건을 한 번만 검사해서"),
    "needless": ("{code} runs here, where no rule asks for it", "여기서는 필요 없는 {code} 부분을 실행해서"),
    "too_early": ("{code} runs too early", "{code} 부분을 너무 일찍 실행해서"),
    "too_late": ("{code} runs too late", "{code} 부분을 너무 늦게 실행해서"),
    "missing_step": ("{code} is not updated here", "여기서 {code} 값을 갱신하지 않아서"),
    "missing_check": (
        "the code at {code} lets a case through that it should stop",
        "{code}에서 걸러야 할 경우를 놓쳐서",
    ),
    "missing_edge": (
        "nothing at {code} keeps the step on the board",
        "{code}에서 보드 밖인지 검사하지 않아서",
    ),
    "missing_stop": ("the code goes on after {code}", "{code} 뒤에도 멈추지 않고 계속 진행해서"),
    # Slips of this puzzle
    "table": (
        "this table is not ↑ ↖ ← ↙ ↓ ↘ → ↗ in the way that the program reads it",
        "이 방향 배열이 코드에서 읽는 방식으로는 ↑ ↖ ← ↙ ↓ ↘ → ↗ 순서가 아니어서",
    ),
    "wrap": (
        "{code} does not go round the eight directions as your table numbers them",
        "{code} 값이 방향 배열의 여덟 번호에 맞게 돌지 않아서",
    ),
    "builds_on_itself": (
        "{code} already holds the loop's earlier steps, so they add up",
        "{code}에 앞선 반복의 결과가 이미 들어 있어 계속 누적되기 때문에",
    ),
    "keep_turn": ("the new direction is not stored here", "바뀐 방향을 여기서 저장하지 않아서"),
    "empty_cell": (
        "{code} is looked into even where it is empty",
        "{code} 값이 비어 있을 때도 그 안을 읽어서",
    ),
    "left_behind": ("the old cell keeps what has left it", "떠난 칸에 예전 값이 그대로 남아서"),
    "one_part": ("only {code} is moved, and not the whole fish", "물고기 전체가 아니라 {code}만 옮겨서"),
    "other_fish": (
        "only the mover's new cell is recorded, and not that of the fish it swaps with",
        "움직인 물고기의 위치만 기록하고 상대 물고기의 위치는 갱신하지 않아서",
    ),
    "whole_entry": (
        "the two entries of {code} are exchanged whole, even where one is an eaten fish's",
        "한쪽이 먹힌 물고기일 때도 {code}의 두 항목을 통째로 맞바꿔서",
    ),
    "distance": ("{code} is always one step", "{code} 부분이 언제나 한 칸만 가서"),
    "moves_twice": (
        "the scan goes on after a move, and meets the fish again in its new cell",
        "물고기를 옮긴 뒤에도 탐색을 계속해 새 칸에서 같은 물고기를 다시 만나기 때문에",
    ),
    "skips_a_route": (
        "the {code} on line {line} skips that route",
        "{line}번째 줄의 {code} 문이 그 경로를 건너뛰어서",
    ),
    "best": ("{code} does not keep the largest total", "{code} 부분이 합계의 최댓값을 남기지 않아서"),
    "wrong_meal": (
        "{code} is added, and is not the fish that is eaten",
        "먹은 물고기가 아닌 {code} 값을 더해서",
    ),
    "no_option": (
        "{code} has nothing to choose from when the shark cannot move",
        "상어가 움직이지 못하면 {code}에 고를 값이 없어서",
    ),
    "shared": (
        "with {code} the branches share data that each should have for itself",
        "{code} 부분에서 분기들이 같은 데이터를 함께 써서",
    ),
    "not_restored": (
        "the code here does not put {code} back as it was before a branch",
        "분기가 끝난 뒤 {code} 값을 원래대로 되돌리지 못해서",
    ),
    "saved_late": (
        "{code} is saved only after the board has changed",
        "보드가 바뀐 뒤에야 {code}에 저장해서",
    ),
    "copy_unused": (
        "a copy is made here, and the code after it still changes {code}",
        "여기서 복사본을 만들고도 그 뒤에서 원본인 {code} 쪽을 바꿔서",
    ),
    "backwards": (
        "{code} cannot undo a round by playing it backwards: a fish that turned has lost its old direction",
        "회전한 물고기는 예전 방향을 잃으므로 {code}처럼 거꾸로 움직여서는 되돌릴 수 없기 때문에",
    ),
    "one_backup": (
        "every depth of the search uses one {code}, and a deeper call overwrites it",
        "모든 깊이에서 {code} 하나를 함께 쓰고 더 깊은 호출이 그 내용을 덮어써서",
    ),
    "hidden_global": (
        "{code} here hides the global of that name, which the functions that it calls still use",
        "여기의 {code} 변수가 같은 이름의 전역 변수를 가리는데 호출하는 함수는 전역 변수를 써서",
    ),
    # Slips of one language
    "one_row": (
        "{code} repeats one list, so a change to one row shows in the others",
        "{code} 부분이 같은 배열 하나를 반복해 한 곳을 바꾸면 다른 곳도 바뀌기 때문에",
    ),
    "rebound": (
        "{code} gives only this function's name a new value, and others still see the old one",
        "{code} 부분이 이 함수의 이름만 바꾸고 다른 함수는 예전 값을 보기 때문에",
    ),
    "only_a_copy": (
        "this makes a copy, whose changes never reach the original",
        "여기서 복사본을 만들어 바꾼 내용이 원본에 반영되지 않아서",
    ),
    "unsorted": ("{code} does not give the fish from 1 upward", "{code} 순서가 물고기 번호순이 아니어서"),
    "never_equal": (
        "{code} is compared with another kind of value, which it never equals",
        "{code} 값을 종류가 다른 값과 비교해 같아지는 일이 없어서",
    ),
    "fraction": ("{code} keeps its fraction", "{code}의 결과에 소수 부분이 남아서"),
    "text": ("{code} gives text, and not numbers", "{code}의 결과가 숫자가 아니라 문자열이어서"),
    "chained": (
        "in this language {code} compares the result of one comparison with the last number",
        "이 언어에서 {code} 식은 첫 비교의 결과를 마지막 수와 비교하기 때문에",
    ),
    "address": ("`scanf` is given a value, and not an address", "`scanf`에 주소가 아니라 값을 넘겨서"),
}
