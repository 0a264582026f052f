"""Why a line is the cause of a failure. `code` is a piece of it, in backticks."""

MESSAGES = {
    "proven": ("Cause", "원인"),
    "suspected": ("Suspect", "추정 원인"),
    "proof": (
        "With that mended, it answers rightly on {boards:board/boards}.",
        "이곳을 고치면 보드 {boards:,}개에서 모두 정답이 나옵니다.",
    ),
    "nearest": (
        "This is a guess: of the changes tried, one to this line brought the answers nearest.",
        "추측입니다. 시도한 수정 가운데 이 줄을 고쳤을 때 정답에 가장 가까워졌습니다.",
    ),
    "shows_here": (
        "This is a guess: the wrong step shows here, and no repair proves it.",
        "추측입니다. 틀린 단계가 드러나는 줄이며, 고쳐서 확인하지는 못했습니다.",
    ),
    "backstop": (
        "The search for a repair was stopped after {seconds} s, so a faster machine may find more.",
        "수정 방법을 찾다가 {seconds}초 만에 중단했습니다. 더 빠른 컴퓨터에서는 결과가 다를 수 있습니다.",
    ),
    # With --fix
    "trying": ("Trying changes", "수정 시도 중"),
    "broke": (
        "The search for a repair met an error of its own: {error}",
        "수정 방법을 찾는 중에 내부 오류가 났습니다: {error}",
    ),
    "encoding": (
        "Your file is not in UTF-8, so `patch` may refuse this diff: then make the change in your editor.",
        "파일이 UTF-8이 아니어서 `patch`로 적용되지 않을 수 있습니다. 그때는 편집기에서 직접 고치세요.",
    ),
    "hint": ("To see a repair, add {option}.", "수정안을 보려면 {option} 옵션을 붙이세요."),
    "reveal": ("Show the fix", "수정안 보기"),
    "fix": (
        "This change passes a whole check of {boards:board/boards}. Your file is as it was.",
        "이렇게 고치면 보드 {boards:,}개 검사를 모두 통과합니다. 원본 파일은 바꾸지 않았습니다.",
    ),
    "no_fix": ("No repair of up to three places was found.", "세 곳 이내로 고치는 방법은 찾지 못했습니다."),
    "needs_a_file": (
        "Only a source file in Python, C, C++, Java or JavaScript can be repaired, or a top-level function "
        "that gives the same answers when it runs apart from its file or notebook.",
        "수정안은 Python, C, C++, Java, JavaScript 소스 파일이나, 따로 떼어 실행해도 답이 같은 "
        "최상위 함수에 대해서만 찾을 수 있습니다.",
    ),
    "not_harmless": (
        "No repair was tried: this system cannot keep an edited copy away from your files, and {code} at "
        "{place} is not known to be harmless.",
        "이 컴퓨터에서는 수정한 사본이 내 파일을 건드리지 못하게 막을 수 없고, {place}의 {code} 부분이 "
        "안전한지 알 수 없어서 수정을 시도하지 않았습니다.",
    ),
    "writes_outside": (
        "No repair was tried: the program works only if it may change files outside its working folder, "
        "and an edited copy may not.",
        "이 프로그램은 작업 폴더 밖의 파일을 바꿀 수 있어야 동작하는데, 수정한 사본에는 그럴 권한이 없어서 "
        "수정을 시도하지 않았습니다.",
    ),
    "several": (
        "There are {faults} faults, and this line has the first that was found.",
        "틀린 곳이 {faults}군데이고, 이 줄은 그중 먼저 찾은 곳입니다.",
    ),
    "partial": ("This change is only a partial repair.", "이 수정만으로는 다 고쳐지지 않습니다."),
    "more_boards": (
        "With it, the program is right on {right} of {tried} small boards, where it was on {before}.",
        "이렇게 고치면 작은 보드 {tried}개 중 맞히는 수가 {before}개에서 {right}개로 늡니다.",
    ),
    "more_steps": (
        "On the failing board it then takes {steps} steps by the rules, where it took {before}.",
        "이 반례에서 규칙대로 진행하는 단계가 {before}개에서 {steps}개로 늡니다.",
    ),
    "only_form": (
        "With it, the answers are right on {boards:board/boards}. It must still print only the answer, "
        "as a plain integer, and no debug output.",
        "이렇게 고치면 보드 {boards:,}개에서 답이 모두 맞습니다. "
        "디버그 출력 없이 답만 정수로 출력하면 됩니다.",
    ),
    "only_count": (
        "With it, the answers are right on {boards:board/boards}. The test count must still go.",
        "이렇게 고치면 보드 {boards:,}개에서 답이 모두 맞습니다. 케이스 개수를 읽는 부분만 지우면 됩니다.",
    ),
    "tidied_does_not_compile": (
        "It removes what the page left. Apply it and check again, as there is another compile error.",
        "웹 페이지에서 딸려 온 부분을 지웁니다. 다른 컴파일 에러가 있으니 적용한 뒤 다시 검사하세요.",
    ),
    "tidied_fails": (
        "With it, the program compiles but does not pass. Apply it, and check again.",
        "이렇게 고치면 컴파일은 되지만 검사를 통과하지 못합니다. 적용한 뒤 다시 검사하세요.",
    ),
    "next": ("Next", "남은 문제"),
    # Reasons
    "operator": ("{code} compares or combines in the wrong way.", "{code}의 비교나 연산이 잘못되었습니다."),
    "number": ("{code} is the wrong value here.", "여기 쓴 {code} 값이 잘못되었습니다."),
    "name": ("{code} is not what this step should use.", "이 단계에서 {code} 대신 다른 값을 써야 합니다."),
    "swapped": ("{code} are in each other's place.", "{code}의 순서가 서로 바뀌었습니다."),
    "off_by_one": (
        "{code} is off by one. The input counts from 1, and a list from 0.",
        "{code} 값이 1만큼 어긋납니다. 입력은 1부터, 배열은 0부터 셉니다.",
    ),
    "too_much": (
        "{code} has something that the rules do not ask for.",
        "{code}에 규칙에 없는 내용이 들어 있습니다.",
    ),
    "too_little": ("{code} leaves out a part of the sum.", "{code}에 더해야 할 값이 빠져 있습니다."),
    "wrong_test": (
        "The test with {code} is not the one that the rules make here.",
        "{code} 조건은 여기서 규칙이 요구하는 조건과 다릅니다.",
    ),
    "jump": (
        "{code} leaves the loop at the wrong time: too soon, or not at all.",
        "{code} 때문에 반복문을 너무 일찍 빠져나오거나, 빠져나와야 할 때 나오지 못합니다.",
    ),
    "only_once": (
        "This test is made once, and once may not be enough.",
        "이 조건을 한 번만 검사하는데, 한 번으로는 부족할 수 있습니다.",
    ),
    "needless": ("{code} does something that the rules do not.", "{code} 부분은 규칙에 없는 동작입니다."),
    "order": ("{code} runs at the wrong moment.", "{code} 부분을 실행하는 시점이 잘못되었습니다."),
    "missing_step": ("{code} is not brought up to date here.", "여기서 {code} 값을 갱신하지 않습니다."),
    "missing_check": (
        "A case gets past here that the rules leave out: an edge, the shark, or an eaten fish.",
        "보드 밖, 상어가 있는 칸, 이미 먹힌 물고기처럼 걸러야 할 경우를 여기서 거르지 않습니다.",
    ),
    "missing_stop": (
        "The work is done here, yet the code goes on.",
        "여기서 할 일이 끝났는데도 계속 진행합니다.",
    ),
    "size": (
        "{code} slots are too few: fish go up to 16, and all 16 can be eaten.",
        "크기가 {code}이면 모자랍니다. 물고기 번호는 16까지 있고, 16마리를 모두 먹을 수도 있습니다.",
    ),
    "table": (
        "This table is not ↑ ↖ ← ↙ ↓ ↘ → ↗ in the way that the program uses it.",
        "이 방향 배열이 코드에서 쓰는 방식대로 읽었을 때 ↑ ↖ ← ↙ ↓ ↘ → ↗ 순서가 아닙니다.",
    ),
    "wrap": (
        "{code} does not go round the eight directions as your table counts them.",
        "{code} 값이 방향 배열의 번호에 맞게 여덟 방향을 돌지 않습니다.",
    ),
    "builds_on_itself": (
        "{code} already has the loop's earlier turns in it, so they add up: 0, 1, 3, 6, not 0, 1, 2, 3.",
        "{code}에는 앞선 반복의 결과가 이미 들어 있어서 0, 1, 2, 3이 아니라 0, 1, 3, 6만큼 변합니다.",
    ),
    "keep_turn": (
        "{code} keeps the old direction, and a fish that turns must keep its new one.",
        "{code}에 예전 방향이 남습니다. 회전한 물고기는 바뀐 방향을 유지해야 합니다.",
    ),
    "left_behind": (
        "{code} still holds what has moved on from there.",
        "떠난 자리인 {code}에 예전 값이 그대로 남습니다.",
    ),
    "one_part": (
        "Only {code} is handled here, and the rest of the fish stays behind.",
        "여기서는 {code}만 처리해서, 물고기의 나머지 정보가 그대로 남습니다.",
    ),
    "other_fish": (
        "The mover's new cell is recorded here, and that of the fish it swaps with is not.",
        "움직인 물고기의 위치만 기록하고, 자리를 바꾼 상대 물고기의 위치는 갱신하지 않습니다.",
    ),
    "distance": (
        "{code} is always one step, and the shark may go one, two or three.",
        "{code} 부분은 언제나 한 칸만 갑니다. 상어는 1~3칸을 갈 수 있습니다.",
    ),
    "moves_twice": (
        "The scan goes on after a fish has moved, meets it in its new cell, and moves it again.",
        "물고기를 옮긴 뒤에도 탐색을 계속해서, 새 칸에서 같은 물고기를 또 옮깁니다.",
    ),
    "best": (
        "{code} does not keep the largest total.",
        "{code} 부분이 합계의 최댓값을 제대로 갱신하지 않습니다.",
    ),
    "no_option": (
        "{code} has nothing to choose from when the shark cannot move.",
        "상어가 움직이지 못하면 {code}에 고를 값이 없습니다.",
    ),
    "shared": (
        "Through {code}, branches share what should be their own, so one changes another's.",
        "{code} 때문에 분기들이 같은 데이터를 함께 써서, 한 분기가 다른 분기의 상태를 바꿉니다.",
    ),
    "not_restored": (
        "After this branch, {code} is not what it was before, and the next branch starts from that.",
        "이 분기가 끝난 뒤 {code} 값이 원래대로 돌아오지 않은 채 다음 분기가 시작됩니다.",
    ),
    "backwards": (
        "{code} cannot undo a round by playing it backwards: a fish that turned has lost its old direction, "
        "and one that was swapped moved without turning. Only a saved copy has them.",
        "{code}처럼 거꾸로 움직여서는 되돌릴 수 없습니다. 회전한 물고기는 예전 방향을 잃었고, 자리가 바뀐 "
        "물고기는 방향과 상관없이 움직였기 때문입니다. 미리 복사해 두어야 합니다.",
    ),
    "one_backup": (
        "Every depth of the search uses one {code}, so a deeper call overwrites what this one saved.",
        "모든 깊이에서 {code} 하나를 함께 써서, 더 깊은 호출이 저장해 둔 내용을 덮어씁니다.",
    ),
    "prints": ("The debug output must go too.", "디버그 출력도 지워야 합니다."),
    "one_row": (
        "{code} repeats one list, so a change to one row or cell shows in the others.",
        "{code} 부분은 같은 배열 하나를 반복하므로, 한 곳을 바꾸면 다른 곳도 바뀝니다.",
    ),
    "rebound": (
        "{code} gives a name here another value, and other functions still see the old one.",
        "{code} 부분은 이 함수의 이름만 바꿀 뿐이어서, 다른 함수는 여전히 예전 값을 봅니다.",
    ),
    "only_a_copy": (
        "This makes a copy, so changes to it never reach the original.",
        "여기서 복사본을 만들기 때문에, 바꾼 내용이 원본에 반영되지 않습니다.",
    ),
    "unsorted": (
        "{code} does not give the fish from 1 upward.",
        "{code} 순서는 물고기 번호가 작은 순이 아닙니다.",
    ),
    "never_equal": (
        "{code} is compared with another kind of value, so the two are never equal.",
        "{code} 값을 종류가 다른 값과 비교하므로 같아지는 일이 없습니다.",
    ),
    "fraction": ("{code} keeps its fraction.", "{code}의 결과에 소수 부분이 남습니다."),
    "text": ("{code} gives text, not numbers.", "{code}의 결과는 숫자가 아니라 문자열입니다."),
    "chained": (
        "In this language, {code} compares the result of one comparison with the last number.",
        "이 언어에서 {code} 식은 첫 비교의 결과(참·거짓)를 마지막 수와 비교합니다.",
    ),
    "address": ("`scanf` needs the address of each variable.", "`scanf`에는 변수의 주소를 넘겨야 합니다."),
}
