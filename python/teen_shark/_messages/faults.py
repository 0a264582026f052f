"""The sentences that tell a fault's example. A key has the rule's id, and its variant if it has one."""

MESSAGES = {
    "your_variable": ("Your `{name}`", "내 코드의 `{name}`"),
    "your_print": ("Your printed board", "내가 출력한 보드"),
    # What a fish should do, and does
    "faces_free": (
        "After the shark eats {eaten}, fish {fish} at {cell} faces {arrow}.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹은 뒤, {cell}의 {fish}번 물고기는 {arrow} 방향을 "
        "봅니다.",
    ),
    "faces_edge": (
        "After the shark eats {eaten}, fish {fish} at {cell} faces {arrow}, which is off the board.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹은 뒤, {cell}의 {fish}번 물고기가 보는 {arrow} "
        "방향은 보드 밖입니다.",
    ),
    "faces_shark": (
        "After the shark eats {eaten}, fish {fish} at {cell} faces {arrow}, where the shark is.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹은 뒤, {cell}의 {fish}번 물고기가 보는 {arrow} "
        "방향에는 상어가 있습니다.",
    ),
    "should_go": ("It should {outcome}.", "그대로 가서 {outcome} 합니다."),
    "should_turn": (
        "It should turn to {arrow} and {outcome}.",
        "{arrow} 방향으로 회전한 뒤 {outcome} 합니다.",
    ),
    "should_turn_past": (
        "It should turn, past where the shark is, to {arrow} and {outcome}.",
        "상어가 있는 칸도 피해 {arrow} 방향으로 회전한 뒤 {outcome} 합니다.",
    ),
    "swap": ("swap with {other} at {cell}", "{cell}의 {other}번과 자리를 바꿔야"),
    "enter": ("enter the empty cell {cell}", "빈칸 {cell:으로/로} 들어가야"),
    "has_at": ("{board} has it at {cells} instead.", "그런데 {board}에서는 {cells}에 있습니다."),
    "has_left": ("{board} leaves it at {cells}.", "그런데 {board}에서는 {cells}에 그대로 있습니다."),
    "has_twice": (
        "{board} has it in more than one cell: {cells}.",
        "그런데 {board}에서는 여러 칸에 있습니다: {cells}.",
    ),
    "has_lost": ("{board} loses it.", "그런데 {board}에서는 사라집니다."),
    "has_others": (
        "{board} has it there, but these fish are out of place: {displaced}.",
        "{board}에서 이 물고기는 맞게 갔지만, 다음 물고기의 위치가 다릅니다: {displaced:번}.",
    ),
    # What the shark may do
    "fork": (
        "After eating {eaten}, the shark is at {shark} and faces {direction}. Its options: {options}.",
        "{eaten:번} 물고기를{eaten:+ 차례로} 먹은 상어는 {shark}에서 {direction} 방향을 봅니다. 먹을 수 "
        "있는 물고기는 {options:번}입니다.",
    ),
    "dead_end": (
        "After eating {eaten}, the shark is at {shark} and faces {direction}. Its options: none.",
        "{eaten:번} 물고기를{eaten:+ 차례로} 먹은 상어는 {shark}에서 {direction} 방향을 봅니다. 먹을 수 "
        "있는 물고기는 없습니다.",
    ),
    # Whole boards
    "displaced": ("Fish that are missing or out of place: {fish}.", "없거나 위치가 다른 물고기: {fish:번}."),
    "turned": ("Fish that face the wrong way: {fish}.", "방향이 다른 물고기: {fish:번}."),
    # By rule
    "misread": (
        "{board} does not hold the board that was given.",
        "{board}의 내용이 입력으로 준 보드와 다릅니다.",
    ),
    "misread_transposed": (
        "The fish's numbers were stored with the input's rows as columns.",
        "물고기 번호가 입력의 행과 열이 바뀐 채로 저장되었습니다.",
    ),
    "misread_turned": (
        "The fish move as they would if every direction of the input were off by one.",
        "입력의 방향이 모두 한 칸씩 어긋난 것처럼 물고기가 움직입니다.",
    ),
    "misread_no_directions": (
        "No variable was seen to hold the directions that were given.",
        "입력으로 준 방향을 그대로 담은 변수를 찾지 못했습니다.",
    ),
    "misread_table": (
        "Before any fish moves, the table of each fish's position does not agree with {board}.",
        "물고기가 이동하기 전부터, 물고기별 위치 표가 {board}의 내용과 맞지 않습니다.",
    ),
    "first_meal": (
        "Only the fish at (0, 0) is eaten before the first round. {board} has other changes.",
        "물고기가 처음 이동하기 전에는 (0, 0)의 물고기만 먹습니다. 그런데 {board}에서는 다른 곳도 바뀝니다.",
    ),
    "wrong_cell_round": (
        "After the shark eats {eaten}, the fish move. {board} is none that they pass through.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹은 뒤 물고기가 이동하는 동안, {board}에 규칙대로라면 "
        "나올 수 없는 상태가 나타납니다.",
    ),
    "turn_not_kept": (
        "{board} has it there, but leaves it facing {stored}, not {direction}.",
        "{board}에서 위치는 맞지만, 방향이 {direction} 대신 {stored}입니다.",
    ),
    "moved_twice": (
        "After the shark eats {eaten}, fish {fish} should move once. It moves twice or more: {visited}.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹은 뒤 {fish}번 물고기는 한 번만 이동해야 합니다. "
        "그런데 여러 번 이동합니다: {visited}.",
    ),
    "wrong_order": (
        "After the shark eats {eaten}, fish {fish} moves before fish {later}.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹은 뒤, {fish}번 물고기가 {later}번보다 먼저 "
        "이동합니다.",
    ),
    "bad_swap_directions": (
        "{board} has it there, but leaves fish {turned} facing the wrong way.",
        "{board}에서 위치는 맞지만, {turned:번} 물고기의 방향이 틀립니다.",
    ),
    "stale_table": (
        "It does, but `{table}` then does not have fish {stale} at {cell}. Later moves go by that entry.",
        "이동은 맞지만, `{table}`에는 {stale}번 물고기의 위치가 {cell:으로/로} 저장되지 않습니다. 이후의 "
        "이동이 이 값을 씁니다.",
    ),
    "stale_table_never_updated": (
        "Your program goes by a position that was noted before a swap moved it, and moves other fish: "
        "{displaced}.",
        "그런데 자리가 바뀌기 전에 적어 둔 위치를 써서, 다음 물고기의 위치가 틀립니다: {displaced:번}.",
    ),
    "eaten_fish_moves": (
        "The shark has eaten {eaten}. {board} still changes when the turn of fish {fish} comes.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹었는데, 이미 먹힌 {fish}번 물고기의 차례에 {board}의 "
        "내용이 바뀝니다.",
    ),
    "extra_round_backwards": (
        "Your program moves the fish again, from the highest number down.",
        "그런데 물고기를 큰 번호부터 한 번 더 이동시킵니다.",
    ),
    "extra_round": (
        "Your program moves the fish again, with the shark where it was.",
        "그런데 상어는 그대로 둔 채 물고기를 한 번 더 이동시킵니다.",
    ),
    "round_lost": (
        "The fish move, but that board stays inside the function that moves them. The branch {eaten} goes "
        "on from the board before.",
        "물고기가 이동한 결과가 이동 함수 밖으로 전달되지 않습니다. {eaten:번} 물고기를{eaten:+ 차례로} "
        "먹는 분기는 이동 전의 보드로 진행합니다.",
    ),
    "illegal_meal": (
        "Your program takes it to {cell}, which is not among them.",
        "그런데 내 프로그램은 갈 수 없는 {cell:으로/로} 상어를 옮깁니다.",
    ),
    "illegal_meal_empty": (
        "Your program plays another round, as if the shark had gone to the empty cell {cell}.",
        "그런데 내 프로그램은 상어가 빈칸 {cell:으로/로} 간 것처럼 물고기를 한 번 더 이동시킵니다.",
    ),
    "option_missed": (
        "Your program never tries {fish}, {distance:cell/cells} away.",
        "그런데 {distance}칸 앞의 {fish}번 물고기를 먹는 경우를 탐색하지 않습니다.",
    ),
    "leads_to": ("That leads to {best}.", "그쪽의 최대 합계는 {best}입니다."),
    "cell_not_emptied": (
        "{board} has the shark's mark in {target}, which should be empty.",
        "그런데 {board}에는 비어 있어야 할 {target}에 상어 표시가 남아 있습니다.",
    ),
    "bad_meal": (
        "{board} is right until the last meal of the route {eaten}, and wrong straight after.",
        "{board}의 내용은 {eaten:번} 물고기를{eaten:+ 차례로} 먹기 직전까지는 맞고, 먹은 직후에 틀립니다.",
    ),
    "branch_not_restored": (
        "The branch {eaten} must start from the board as it was at the fork. {board} starts from another "
        "one.",
        "{eaten:번} 물고기를{eaten:+ 차례로} 먹는 분기는 분기점의 보드에서 시작해야 하는데, {board}에서는 "
        "다른 보드로 시작합니다.",
    ),
    "branch_not_restored_directions": (
        "The branch {eaten} must start with the directions as they were at the fork. `{leaking}` has others.",
        "{eaten:번} 물고기를{eaten:+ 차례로} 먹는 분기는 분기점의 방향으로 시작해야 하는데, `{leaking}`의 "
        "값이 다릅니다.",
    ),
    "branch_not_restored_table": (
        "The branch {eaten} starts from the right grid, but `{leaking}` is not as it was at the fork.",
        "{eaten:번} 물고기를{eaten:+ 차례로} 먹는 분기의 보드는 맞지만, `{leaking}`의 값이 분기점에서와 "
        "다릅니다.",
    ),
    "branch_not_restored_still_eaten": (
        "It does not move. It was eaten only in an earlier branch.",
        "그런데 이동하지 않습니다. 이 물고기는 앞선 다른 분기에서만 먹혔습니다.",
    ),
    "branch_not_restored_revived": (
        "The shark has eaten {eaten}. {board} still changes when the turn of fish {fish} comes.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹었는데, 이미 먹힌 {fish}번 물고기의 차례에 {board}의 "
        "내용이 바뀝니다.",
    ),
    "branch_not_restored_hidden": (
        "{board} has it at {cells} instead. No fish goes wrong before a branch has been left.",
        "그런데 {board}에서는 {cells}에 있습니다. 다른 분기에서 돌아오기 전에는 틀리지 않습니다.",
    ),
    "wrong_total": (
        "Your program's best route is {route}, which adds up to {total}, but it answers {answer}.",
        "내 프로그램이 탐색한 최선의 경로는 {route:번}이고 합은 {total}인데, {answer:을/를} 출력합니다.",
    ),
    "wrong_total_no_answer": (
        "Your program's best route is {route}, which adds up to {total}, but it prints no answer.",
        "내 프로그램이 탐색한 최선의 경로는 {route:번}이고 합은 {total}인데, 답을 출력하지 않습니다.",
    ),
    "debug_output": (
        "These lines print more than the answer: {lines}.",
        "다음 줄에서 답 이외의 내용을 출력합니다: {lines}.",
    ),
    # Crashes and hangs
    "crash_in_move": (
        "Your program crashes before that move is done.",
        "그런데 그 이동을 마치기 전에 런타임 에러가 납니다.",
    ),
    "endless_loop_in_move": (
        "Your program gets stuck before that move is done.",
        "그런데 그 이동을 마치지 못하고 무한 루프에 빠집니다.",
    ),
    "endless_recursion_in_move": (
        "Your program calls itself without end before that move is done.",
        "그런데 그 이동을 마치지 못하고 재귀 호출을 끝없이 반복합니다.",
    ),
    "crash_after_round": (
        "After the shark eats {eaten}, the fish move. Then the program crashes.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹고 물고기가 이동한 뒤에 런타임 에러가 납니다.",
    ),
    "endless_loop_after_round": (
        "After the shark eats {eaten}, the fish move. Then the program gets stuck.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹고 물고기가 이동한 뒤에 무한 루프에 빠집니다.",
    ),
    "endless_recursion_after_round": (
        "After the shark eats {eaten}, the fish move. Then the program calls itself without end.",
        "상어가 {eaten:번} 물고기를{eaten:+ 차례로} 먹고 물고기가 이동한 뒤에 재귀 호출을 끝없이 반복합니다.",
    ),
    "crash_early": (
        "The program crashes before the first round is over.",
        "물고기의 첫 이동이 끝나기 전에 런타임 에러가 납니다.",
    ),
    "endless_loop_early": (
        "The program gets stuck before the first round is over.",
        "물고기의 첫 이동이 끝나기 전에 무한 루프에 빠집니다.",
    ),
    "endless_recursion_early": (
        "The program calls itself without end before the first round is over.",
        "물고기의 첫 이동이 끝나기 전에 재귀 호출을 끝없이 반복합니다.",
    ),
    "crash_reading": (
        "The program crashes while it reads input. It is given one board of four lines, and nothing else.",
        "입력을 읽다가 런타임 에러가 납니다. 입력은 네 줄짜리 보드 하나뿐입니다.",
    ),
}
