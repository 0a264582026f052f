"""What a report says around its faults, and of a program whose steps could not be judged."""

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
    "hint": ("Hint", "힌트"),
    "values": ("Values", "변수 값"),
    "next": ("Next", "다음 할 일"),
    "on_board": ("Board", "입력"),
    "no_board": ("Could not follow this program's board.", "어느 단계에서 틀렸는지는 찾지 못했습니다."),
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
        "To find the step, print the grid of fish numbers after each fish moves, and check again. With "
        "`board` as your grid:",
        "틀린 단계를 찾으려면 물고기가 한 마리 이동할 때마다 번호 배열을 출력하게 하고 다시 검사하세요. "
        "`board`는 내 배열 이름으로 바꾸세요:",
    ),
    "no_fault": (
        "No step that could be seen breaks a rule.",
        "확인할 수 있었던 단계는 모두 규칙에 맞습니다.",
    ),
    "crash_at": ("It crashes at {place}: {text}", "런타임 에러, {place}: {text}"),
    "undefined": ("Undefined behaviour at {place}: {text}", "정의되지 않은 동작(UB), {place}: {text}"),
    "warning": ("The compiler warns of {place}: {text}", "컴파일러 경고, {place}: {text}"),
    "same_answers": (
        "On all {boards} boards it answers as a program with this fault does. {causes}",
        "보드 {boards}개의 답이 모두 다음 실수를 한 프로그램과 같습니다. {causes}",
    ),
    "missing_module": (
        "A module that it imports is not installed. A judge has only the standard library.",
        "import하는 모듈이 설치되어 있지 않습니다. 채점 서버에는 표준 라이브러리만 있습니다.",
    ),
}
