"""Explanations of a failure."""

_ATE = "{eaten:번} 물고기를{eaten:+ 차례로}"

MESSAGES = {
    "shows": ("Shows at", "드러나는 곳"),
    "kind_setup": ("reading the board, or the first meal", "입력 또는 첫 물고기 처리"),
    "kind_fish_move": ("a fish's move", "물고기 이동"),
    "kind_shark_move": ("the shark's move", "상어 이동"),
    "kind_restore": ("restoring the board after a branch", "백트래킹 후 상태 복구"),
    "kind_score": ("the total", "합계 계산"),
    "observed": ("Observed", "확인된 사실"),
    "guess": ("Guess", "추측"),
    "before": ("before", "이동 전"),
    "expected": ("expected", "올바른 보드"),
    "yours": ("yours", "내 보드"),
    "not_followed": ("Could not follow this program's board.", "어느 단계에서 틀렸는지는 찾지 못했습니다."),
    "unreadable_print": (
        "It prints grids, but none of them is the board. Print the fish numbers alone, four to a line.",
        "격자를 출력하고 있지만 보드로 읽을 수 없습니다. 물고기 번호만 한 줄에 네 개씩 출력하세요.",
    ),
    "does_not_build": (
        "The copy that is made for watching this program did not compile, so it was not watched.",
        "추적용 사본이 컴파일되지 않아, 어느 단계에서 틀렸는지는 찾지 못했습니다.",
    ),
    "still_running": (
        "It was still at this line when it was stopped, and no fish had been seen to move.",
        "중단될 때까지 이 줄을 실행하고 있었고, 물고기가 이동하는 것은 확인하지 못했습니다.",
    ),
    "only_waits": (
        "It is not computing but waiting, as in a sleep, a pause, or a read from an empty queue.",
        "계산하지 않고 기다리기만 합니다. sleep이나 pause, 빈 큐에서 값을 꺼내는 곳이 있는지 확인하세요.",
    ),
    "behaves_differently": (
        "The copy that is made for watching this program behaved differently, so its recording was dropped.",
        "추적용 사본이 원본과 다르게 동작해서, 어느 단계에서 틀렸는지는 찾지 못했습니다.",
    ),
    "too_slow": (
        "Given more time, it answers rightly on this board: it is too slow.",
        "시간을 더 주면 이 보드에서 정답을 냅니다. 답은 맞지만 너무 느립니다.",
    ),
    "paste": (
        "To find the step, print the grid of fish numbers after each fish moves, and check again. "
        "With `board` as your grid:",
        "틀린 단계를 찾으려면 물고기가 한 마리 이동할 때마다 번호 배열을 출력하게 하고 다시 검사하세요. "
        "`board`는 내 배열 이름으로 바꾸세요:",
    ),
    "your_variable": ("Your `{name}`", "내 코드의 `{name}`"),
    "your_print": ("Your printed board", "내가 출력한 보드"),
    # A fish's move
    "faces_free": (
        "After the shark eats {eaten}, fish {fish} at {cell} faces {arrow}.",
        "상어가 " + _ATE + " 먹은 뒤, {cell}의 {fish}번 물고기는 {arrow} 방향을 봅니다.",
    ),
    "faces_edge": (
        "After the shark eats {eaten}, fish {fish} at {cell} faces {arrow}, which is off the board.",
        "상어가 " + _ATE + " 먹은 뒤, {cell}의 {fish}번 물고기가 보는 {arrow} 방향은 보드 밖입니다.",
    ),
    "faces_shark": (
        "After the shark eats {eaten}, fish {fish} at {cell} faces {arrow}, where the shark is.",
        "상어가 " + _ATE + " 먹은 뒤, {cell}의 {fish}번 물고기가 보는 {arrow} 방향에는 상어가 있습니다.",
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
        "{board} has it there, but these fish are out of place: {fish}.",
        "{board}에서 이 물고기는 맞게 갔지만, 다음 물고기의 위치가 다릅니다: {fish:번}.",
    ),
    "has_direction": (
        "{board} has it there, but leaves fish {fish} facing {arrow}, not {right}.",
        "{board}에서 위치는 맞지만, {fish}번 물고기의 방향이 {right} 대신 {arrow}입니다.",
    ),
    "crash_in_move": (
        "Your program crashes before that move is done.",
        "그런데 그 이동을 마치기 전에 런타임 에러가 납니다.",
    ),
    "stuck_in_move": (
        "Your program gets stuck before that move is done.",
        "그런데 그 이동을 마치지 못하고 무한 루프에 빠집니다.",
    ),
    "runaway_in_move": (
        "Your program calls itself without end before that move is done.",
        "그런데 그 이동을 마치지 못하고 재귀 호출을 끝없이 반복합니다.",
    ),
    "round": (
        "After the shark eats {eaten}, the fish move. {board} is none that they pass through.",
        "상어가 " + _ATE + " 먹은 뒤 물고기가 이동하는 동안, "
        "{board}에 규칙대로라면 나올 수 없는 상태가 나타납니다.",
    ),
    "ghost": (
        "The shark has eaten {eaten}. {board} still changes when the turn of fish {fish} comes.",
        "상어가 " + _ATE + " 먹었는데, 이미 먹힌 {fish}번 물고기의 차례에 {board}의 내용이 바뀝니다.",
    ),
    "extra_move": (
        "After the shark eats {eaten}, every fish moves rightly. "
        "Then {board} has a fish in the shark's cell.",
        "상어가 " + _ATE + " 먹은 뒤 물고기는 모두 맞게 이동합니다. "
        "그런데 그다음에 {board}에서 상어 자리로 물고기가 들어옵니다.",
    ),
    "lost_moves": (
        "After the shark eats {eaten}, every fish moves rightly. "
        "But that board stays inside the function that moves them, and {board} goes on from another one.",
        "상어가 " + _ATE + " 먹은 뒤 물고기는 모두 맞게 이동합니다. "
        "그런데 그 결과가 이동 함수 밖으로 전달되지 않고, {board}에서는 다른 보드로 진행합니다.",
    ),
    # Whole boards
    "misread": (
        "{board} does not hold the board that was given.",
        "{board}의 내용이 입력으로 준 보드와 다릅니다.",
    ),
    "bad_meal": (
        "{board} is right until the shark eats {meal} (route {eaten}), and wrong straight after.",
        "{board}의 내용은 상어가 {meal}번 물고기를 먹기 전까지는 맞고, 먹은 직후에 틀립니다"
        "(먹은 순서: {eaten:번}).",
    ),
    "bad_fork": (
        "{board} is right there, and after the next meal fits none of them.",
        "{board}에서 여기까지는 맞는데, 다음 물고기를 먹은 뒤의 상태는 그중 어느 경우와도 맞지 않습니다.",
    ),
    "stale_fork": (
        "After the shark eats {eaten}, every branch must start from the board as it is at the fork. "
        "{board} goes on from another one.",
        "상어가 " + _ATE + " 먹은 뒤에 나뉘는 분기는 모두 같은 보드에서 시작해야 하는데, "
        "{board}에서는 다른 보드로 진행합니다.",
    ),
    "stale_branch": (
        "The branch {eaten} must start from the board as it was at the fork. "
        "{board} starts from another one.",
        _ATE + " 먹는 분기는 분기점의 보드에서 시작해야 하는데, {board}에서는 다른 보드로 시작합니다.",
    ),
    "out_of_place": (
        "Fish that are missing or out of place: {fish}.",
        "없거나 위치가 다른 물고기: {fish:번}.",
    ),
    "turned": ("Fish that face the wrong way: {fish}.", "방향이 다른 물고기: {fish:번}."),
    # The shark
    "fork": (
        "After eating {eaten}, the shark is at {shark} and faces {arrow}. Its options: {options}.",
        _ATE + " 먹은 상어는 {shark}에서 {arrow} 방향을 봅니다. 먹을 수 있는 물고기는 {options:번}입니다.",
    ),
    "dead_end": (
        "After eating {eaten}, the shark is at {shark} and faces {arrow}. Its options: none.",
        _ATE + " 먹은 상어는 {shark}에서 {arrow} 방향을 봅니다. 먹을 수 있는 물고기는 없습니다.",
    ),
    "illegal": (
        "Your program eats {fish} at {cell}, which is not among them.",
        "그런데 내 프로그램은 먹을 수 없는 {cell}의 {fish}번 물고기를 먹습니다.",
    ),
    "empty": (
        "Your program plays another round, as if the shark had gone to the empty cell {cell}.",
        "그런데 내 프로그램은 상어가 빈칸 {cell:으로/로} 간 것처럼 물고기를 한 번 더 이동시킵니다.",
    ),
    "left_behind": (
        "{board} has the shark's mark in {cell}, which should be empty.",
        "그런데 {board}에는 비어 있어야 할 {cell}에 상어 표시가 남아 있습니다.",
    ),
    "goes_on": (
        "Your program plays another round that follows from none of them.",
        "그런데 내 프로그램은 그중 어느 것을 먹은 경우와도 맞지 않게 물고기를 또 이동시킵니다.",
    ),
    "untried": (
        "Your program never tries {fish}, {distance:cell/cells} away, which leads to {best}.",
        "그런데 {distance}칸 앞의 {fish}번 물고기를 먹는 경우를 탐색하지 않습니다. "
        "그쪽의 최대 합계는 {best}입니다.",
    ),
    "score": (
        "Your program reaches the right boards along the route {eaten}, which leads to {total}, "
        "but answers {answer}.",
        _ATE + " 먹을 때까지 보드는 맞고 그쪽의 최대 합계는 {total}인데, {answer:을/를} 출력합니다.",
    ),
    "total_at": (
        "A variable takes the value {answer} on that line.",
        "그 줄에서 변수의 값이 {answer:이/가} 됩니다.",
    ),
    "agrees": (
        "The boards that could be seen are right, but they do not show the whole search.",
        "확인할 수 있었던 보드는 모두 맞지만, 탐색 전체를 확인하지는 못했습니다.",
    ),
    "no_fault": (
        "Every board that your program shows is right, as far as the route {eaten}.",
        _ATE + " 먹을 때까지, 확인할 수 있었던 보드는 모두 맞습니다.",
    ),
    "crash_reading": (
        "Your program crashes before any variable holds the board.",
        "보드를 변수에 다 담기 전에 런타임 에러가 납니다.",
    ),
    "stored_transposed": (
        "The board was stored with its rows as columns, and the fish move as they would on that board.",
        "보드가 행과 열이 바뀐 채로 저장되었고, 물고기도 그 보드대로 움직입니다.",
    ),
    "stored_turned": (
        "The fish move as they would if every direction of the input were off by one.",
        "입력의 방향이 모두 한 칸씩 어긋난 것처럼 물고기가 움직입니다.",
    ),
    "stored_half_positions": (
        "A table by fish has one coordinate of each, but none was seen to have the other.",
        "물고기별 좌표 가운데 행과 열 중 한쪽만 입력과 맞게 저장되어 있습니다.",
    ),
    "stored_no_directions": (
        "No variable was seen to hold the directions that were given.",
        "입력으로 준 방향을 그대로 담은 변수를 찾지 못했습니다.",
    ),
    # Crashes and hangs
    "right_until": ("The boards are right up to the route {eaten}.", _ATE + " 먹을 때까지 보드는 맞습니다."),
    "crash": ("Then the program crashes.", "그다음에 런타임 에러가 납니다."),
    "stuck": ("Then the program gets stuck.", "그다음에 무한 루프에 빠집니다."),
    "runaway": ("Then the program calls itself without end.", "그다음에 재귀 호출을 끝없이 반복합니다."),
    "busy": ("That is as far as it could be followed.", "그 뒤로는 추적하지 못했습니다."),
    "crash_at": ("It crashes at {place}: {text}", "런타임 에러, {place}: {text}"),
    "undefined": (
        "Undefined behaviour at {place}: {text}",
        "정의되지 않은 동작(UB), {place}: {text}",
    ),
    "warning": ("The compiler warns of {place}: {text}", "컴파일러 경고, {place}: {text}"),
    # Guesses
    "same_answers": (
        "On all {boards} boards it answers as a program with this fault does. {causes}",
        "보드 {boards}개의 답이 모두 다음 실수를 한 프로그램과 같습니다. {causes}",
    ),
    "only_after_backtrack": (
        "On every board examined, the first wrong step comes after a return from another branch.",
        "살펴본 모든 보드에서, 다른 분기를 마치고 돌아온 뒤에만 틀리기 시작합니다.",
    ),
    "cure_setup": (
        "Check how the input is split into (number, direction) pairs, that each row is a list of its own, "
        "and that the fish at (0, 0) is removed before the others move.",
        "입력을 (번호, 방향) 쌍으로 나누는 부분, 각 행이 서로 다른 리스트인지, "
        "(0, 0)의 물고기를 이동 전에 없애는지 확인하세요.",
    ),
    "cure_fish_move": (
        "Each living fish moves once, from 1 to 16. "
        "It turns 45° counter-clockwise while it faces the edge or "
        "the shark; an empty cell is free. Check the direction table, "
        "the bounds and both halves of the swap.",
        "살아 있는 물고기는 1번부터 16번까지 한 번씩 이동합니다. "
        "벽이나 상어를 보는 동안 반시계로 45도씩 돌고, "
        "빈칸으로는 갈 수 있습니다. 방향 배열, 범위 검사, 자리 바꾸기를 확인하세요.",
    ),
    "cure_direction": (
        "A fish keeps the direction that it turned to, and the fish that it swaps with keeps its own. "
        "Store both.",
        "회전한 물고기는 바뀐 방향을 유지하고, 자리를 내준 물고기는 원래 방향을 유지합니다. "
        "둘 다 저장하세요.",
    ),
    "cure_empty_cell": (
        "A fish may enter an empty cell. Check that the shark's old cell is cleared when it leaves, "
        "and that only the edge and the shark make a fish turn.",
        "물고기는 빈칸으로 갈 수 있습니다. 상어가 떠난 칸을 비우는지, "
        "벽과 상어를 볼 때만 회전하는지 확인하세요.",
    ),
    "cure_old_board": (
        "The branch starts from a board other than the one that the fish just moved on. "
        "Check which array is copied, returned and passed on.",
        "방금 물고기가 이동한 보드가 아닌 다른 보드로 분기를 시작합니다. "
        "어느 배열을 복사하고, 반환하고, 넘기는지 확인하세요.",
    ),
    "cure_module": (
        "A module that it imports is not installed. A judge has only the standard library.",
        "import하는 모듈이 설치되어 있지 않습니다. 채점 서버에는 표준 라이브러리만 있습니다.",
    ),
    "cure_hung": (
        "The turning loop may never end. Make the direction advance on every pass, and wrap after the last.",
        "회전 반복문이 끝나지 않는 것 같습니다. 매번 방향이 바뀌는지, "
        "마지막 방향 다음에 처음으로 돌아가는지 확인하세요.",
    ),
    "cure_ghost": (
        "When a fish is eaten, take it off the grid and mark it in any table of fish. "
        "Skip it when the fish move.",
        "먹힌 물고기는 격자에서 없애고, 물고기 목록이 있다면 거기에도 표시하세요. "
        "이동할 때는 건너뛰어야 합니다.",
    ),
    "cure_shark_move": (
        "The shark goes 1 to 3 cells in the direction of the fish that it ate, stays on the board, "
        "and stops only "
        "on a fish. The cell that it leaves becomes empty, and nothing else changes.",
        "상어는 먹은 물고기의 방향으로 1~3칸 가고, 보드 안의 물고기가 있는 칸에만 멈춥니다. "
        "떠난 칸은 빈칸이 되고 나머지는 그대로입니다.",
    ),
    "cure_untried": (
        "Try all of 1, 2 and 3 cells. Skip an empty cell without ending the loop, "
        "and do not return after one branch.",
        "1, 2, 3칸을 모두 시도하세요. 빈칸에서는 반복을 끝내지 말고 건너뛰고, "
        "분기 하나만 보고 return하지 마세요.",
    ),
    "cure_restore": (
        "An earlier branch's changes are leaking into this one. "
        "Give each branch a deep copy of all the state "
        "(numbers, directions, positions, who is alive), or restore all of it after every branch.",
        "앞 분기에서 바꾼 내용이 남아 있는 것 같습니다. 분기마다 모든 상태(번호, 방향, 위치, 생존 여부)를 "
        "깊은 복사로 넘기거나, 분기가 끝날 때마다 전부 복구하세요.",
    ),
    "cure_score": (
        "Count every fish once, the first and the last too, and update the maximum before any return.",
        "처음과 마지막 물고기까지 한 번씩 더하고, 어떤 return보다도 먼저 최댓값을 갱신하세요.",
    ),
}
