"""Verdicts, reports and advice on running programs."""

MESSAGES = {
    "AC": ("accepted", "맞았습니다"),
    "WA": ("wrong answer", "틀렸습니다"),
    "PE": ("right answers, wrong format", "출력 형식이 잘못되었습니다"),
    "RE": ("runtime error", "런타임 에러"),
    "TLE": ("time limit exceeded", "시간 초과"),
    "MLE": ("memory limit exceeded", "메모리 초과"),
    "OLE": ("output limit exceeded", "출력 초과"),
    "CE": ("compile error", "컴파일 에러"),
    "ran": ("{boards:board/boards}, seed {seed}", "보드 {boards:,}개, 시드 {seed}"),
    "usage": (
        "Most on one board: {seconds:.3f} s of {time_limit:g} s, {memory:,} MB of {memory_limit:,} MB",
        "보드당 최대 {seconds:.3f}초(제한 {time_limit:g}초), {memory:,} MB(제한 {memory_limit:,} MB)",
    ),
    "failing_board": ("The simplest board found that shows the fault:", "가장 단순한 반례:"),
    "expected": ("Expected", "정답"),
    "printed": ("Printed", "출력"),
    "nothing": ("(nothing)", "(없음)"),
    "by_route": ("{answer} (best route: {route})", "{answer} (최적 경로: {route})"),
    "signal": ("Crash", "종료 원인"),
    "exit_code": ("Exit code", "종료 코드"),
    "stderr": ("Error output", "에러 출력"),
    "replay": ("Run this board again:", "이 반례만 다시 실행하려면:"),
    "mismatch": ("expected {expected}, printed {answer}", "정답 {expected}, 출력 {answer}"),
    "reads_file": (
        "It reads its input from {files}, so the board was put there. "
        "A judge gives only standard input: remove that line before you submit.",
        "입력을 파일({files})에서 읽고 있어 그 파일에 보드를 넣어 주었습니다. "
        "채점 서버는 표준 입력만 주므로, 제출 전에 그 줄을 지우세요.",
    ),
    "wants_count": (
        "It reads a test count first, so it was given one. This problem's judge gives one board and no "
        "count: remove the reading of the count and the loop over the cases, and print no `#1` before the "
        "answer.",
        "테스트 케이스 개수를 먼저 읽고 있어 개수를 넣어 주었습니다. 이 문제의 채점 서버는 개수 없이 보드 "
        "하나만 줍니다. 개수를 읽는 줄과 케이스 반복문을 지우고, 답 앞에 `#1`을 붙이지 마세요.",
    ),
    "never_called": (
        "`{name}` is defined on line {line} and never called. A judge runs the whole file: read the board "
        "from standard input, call `{name}`, and print the answer.",
        "{line}번째 줄에서 정의한 `{name}` 함수를 호출하지 않습니다. 채점 서버는 파일 전체를 실행하므로, "
        "표준 입력에서 보드를 읽고 `{name}` 함수를 호출한 뒤 답을 출력해야 합니다.",
    ),
    "check_function": (
        "To check the function alone, call `teen_shark.check({name})` from Python. "
        "It is then given a list of 16 (number, direction) pairs, and must return the answer.",
        "함수만 검사하려면 Python에서 `teen_shark.check({name})`처럼 호출하세요. "
        "이때 함수는 (번호, 방향) 16쌍의 리스트를 받아 답을 반환해야 합니다.",
    ),
    "prints_instead": (
        "The function prints, and returns None. Its answer is what it returns: write `return` in place of "
        "the last `print`. To be judged by what it prints, save it as a script and check that file.",
        "함수가 출력만 하고 None을 반환합니다. 반환값을 답으로 보므로 마지막 `print`를 `return`으로 "
        "바꾸세요. 출력으로 채점하려면 스크립트로 저장해 그 파일을 검사하세요.",
    ),
    "returns_none": (
        "The function returns None. It must return the answer, as an integer.",
        "함수가 None을 반환합니다. 답을 정수로 반환해야 합니다.",
    ),
    "argument": (
        "The function was given one argument: a list of 16 pairs (number, direction), row by row, like "
        "[(7, 6), (2, 3), …], with directions from 1 to 8. If it takes something else, check a small "
        "function that converts the pairs and calls it.",
        "함수에는 인자 하나, 곧 [(7, 6), (2, 3), …]처럼 행 순서로 놓인 (번호, 방향) 16쌍의 리스트를 "
        "주었습니다. 방향은 1부터 8까지입니다. 다른 형태를 받는다면 변환해서 호출하는 함수를 만들어 "
        "검사하세요.",
    ),
    "pasted_space": (
        "Line {line} has a non-breaking or other special space ({code}), as code copied from a web page "
        "does. Replace each with a plain space.",
        "{line}번째 줄에 웹 페이지에서 복사할 때 섞이는 특수 공백({code})이 있습니다. "
        "모두 일반 공백으로 바꾸세요.",
    ),
    "pasted_invisible": (
        "Line {line} has an invisible, zero-width character ({code}), as code copied from a web page does. "
        "Delete each one.",
        "{line}번째 줄에 웹 페이지에서 복사할 때 섞이는 보이지 않는 문자({code})가 있습니다. 모두 지우세요.",
    ),
    "pasted_fence": (
        "Line {line} is a Markdown code fence, which was copied with the code. Delete the fences.",
        "{line}번째 줄은 코드와 함께 복사된 마크다운 코드 블록 표시입니다. 앞뒤의 표시를 지우세요.",
    ),
    "pasted_credit": (
        "Line {line} has the credit that a blog adds to copied text. Delete it, or make it a comment.",
        "{line}번째 줄에 블로그가 복사할 때 덧붙이는 출처 문구가 있습니다. 지우거나 주석으로 바꾸세요.",
    ),
    "pasted_indent": (
        "Everything from line {line} on is indented, as code copied from a web page may be. "
        "Remove that indent.",
        "{line}번째 줄부터 코드 전체가 들여쓰기되어 있습니다. 복사하면서 생긴 들여쓰기를 없애세요.",
    ),
    "no_output": (
        "It prints nothing. Is the search called, and the answer printed to standard output and flushed?",
        "아무것도 출력하지 않습니다. 탐색 함수를 호출하는지, 답을 표준 출력에 쓰고 flush하는지 확인하세요.",
    ),
    "same_output": (
        "It prints the same whatever its input. Is a board typed into the source, "
        "or the answer never updated?",
        "입력과 상관없이 출력이 같습니다. 보드를 코드에 적어 두었거나 답을 갱신하지 않는지 확인하세요.",
    ),
    "extra_output": (
        "Every answer is right, but it prints more than the answer. "
        "Remove the debug output before you submit.",
        "답은 모두 맞지만 답 말고도 출력하는 것이 있습니다. 제출 전에 디버그 출력을 지우세요.",
    ),
    "extra_lines": ("It comes from {places}.", "출력하는 곳: {places}"),
    "number_form": (
        "The number is right, but its form is not: it gives `{printed}` where a judge expects `{number}`. "
        "The answer must be a plain integer.",
        "값은 맞지만 형식이 다릅니다. 출력은 `{printed}`인데 채점 서버는 `{number}`만 인정합니다. "
        "답을 정수 그대로 출력하세요.",
    ),
    "coloured": (
        "The output has colour codes in it, which a judge takes for text.",
        "출력에 색상 코드가 섞여 있습니다. 채점 서버는 이것도 글자로 봅니다.",
    ),
    "unrepeatable": (
        "It fails on this board in some runs and not in others. Look for uninitialised memory or randomness: "
        "{board}",
        "같은 보드인데 실행할 때마다 맞기도 하고 틀리기도 합니다. 초기화하지 않은 변수나 난수를 확인하세요: "
        "{board}",
    ),
    "scanf_s": (
        "It uses scanf_s or another of Visual Studio's _s functions, which the judge's compiler lacks. "
        "Use scanf and the like before you submit.",
        "채점 서버의 컴파일러에는 없는 Visual Studio 전용 함수(scanf_s 등)를 씁니다. "
        "제출 전에 scanf 등으로 바꾸세요.",
    ),
    "compiler": (
        "It was compiled with {compiler}, as no working GCC was found. The judge uses GCC, which may differ.",
        "동작하는 GCC가 없어 다른 컴파일러({compiler})를 썼습니다. "
        "GCC를 쓰는 채점 서버와 결과가 다를 수 있습니다.",
    ),
    "standard": (
        "It does not compile as C++17, so it was compiled as C++{standard}. "
        "Choose that standard when you submit.",
        "C++17로는 컴파일되지 않아 C++{standard} 표준으로 컴파일했습니다. 제출할 때도 이 표준을 고르세요.",
    ),
    "unparsed": (
        "The program compiles, but teen-shark could not parse the syntax on line {line}. That part may not "
        "have been watched, and no edit was tried there.",
        "컴파일은 되지만 teen-shark가 {line}번째 줄의 구문을 해석하지 못했습니다. "
        "그 부분은 관찰하지 못했을 수 있고, 수정도 시도하지 않았습니다.",
    ),
    "backstop": (
        "The search for a simpler board was cut short after {seconds} s, so another run may show another.",
        "더 단순한 반례 찾기를 {seconds}초 만에 멈췄습니다. 다시 실행하면 다른 반례가 나올 수 있습니다.",
    ),
    "too_large": (
        "The cause was not searched for: the source has over {characters:,} characters, or over {code:,} "
        "without comments and spaces.",
        "소스가 {characters:,}자를 넘거나 주석과 공백을 빼고도 {code:,}자를 넘어서 원인은 찾지 않았습니다.",
    ),
    "not_explained": (
        "The verdict stands, but teen-shark failed while explaining it ({error}).",
        "채점 결과는 유효하지만, 원인을 분석하다가 teen-shark에서 오류가 났습니다({error}).",
    ),
    "no_answer": ("the output is no answer", "출력에서 답을 찾을 수 없습니다"),
    "on_board": ("{program}: {problem} on the board {board}", "{program}: {problem}. 보드: {board}"),
    "brief_reads_file": ("reads a file", "파일에서 입력받음"),
    "brief_wants_count": ("expects a test count", "테스트 케이스 개수를 읽음"),
    "brief_no_output": ("prints nothing", "출력 없음"),
    "brief_same_output": ("always prints the same", "항상 같은 출력"),
    "brief_unrepeatable": ("fails only sometimes", "실행할 때마다 결과가 다름"),
    "brief_backstop": ("search cut short", "탐색 중단"),
    "brief_too_large": ("too large to explain", "너무 커서 분석하지 않음"),
    "brief_not_explained": ("not explained", "분석 실패"),
    "brief_compiler": ("not compiled with GCC", "GCC가 아닌 컴파일러"),
    "brief_scanf_s": ("uses scanf_s", "scanf_s 사용"),
    "brief_standard": ("needs a later C++", "C++20 이상 필요"),
    "brief_unparsed": ("partly not parsed", "일부 구문 해석 실패"),
    "brief_number_form": ("not a plain integer", "정수 형식이 아님"),
    "brief_never_called": ("function never called", "함수를 호출하지 않음"),
    "brief_pasted_space": ("special spaces", "특수 공백"),
    "brief_pasted_invisible": ("invisible characters", "보이지 않는 문자"),
    "brief_pasted_fence": ("code fence", "코드 블록 표시"),
    "brief_pasted_credit": ("blog's credit line", "출처 문구"),
    "brief_pasted_indent": ("all indented", "전체 들여쓰기"),
    "notebook": (
        "{path}: a notebook is checked from inside. In a cell, call teen_shark.check(solution) on a function "
        "that takes 16 (number, direction) pairs and returns the answer. Or save the code as a .py file that "
        "reads standard input, and check that",
        "{path}: 노트북은 그 안에서 검사합니다. (번호, 방향) 16쌍을 받아 답을 반환하는 함수를 만들고 셀에서 "
        "teen_shark.check(solution)을 호출하세요. 표준 입력을 읽는 .py 파일로 저장해 검사해도 됩니다",
    ),
    "unknown_language": (
        "{path}: cannot tell the language from its extension ({known}); say how to run it with --command",
        "{path}: 확장자({known})로 언어를 알 수 없습니다. --command로 실행 방법을 알려 주세요",
    ),
    "bad_command": ("cannot read the command {command}", "명령을 해석할 수 없습니다: {command}"),
    "no_command": (
        "{tool}: no such command, or it is not executable",
        "{tool}: 없거나 실행할 수 없는 명령입니다",
    ),
    "cannot_start": (
        "cannot start {tool}: {cause}. If an antivirus is in the way, have it trust the temporary folder",
        "{tool} 실행 실패: {cause}. 백신이 막고 있다면 임시 폴더를 검사 예외에 추가하세요",
    ),
    "warden_lost": (
        "the process that runs the program was ended from outside",
        "프로그램을 실행하던 프로세스가 외부에서 종료되었습니다",
    ),
    "not_on_path": ("{tool} is not on PATH", "PATH에 {tool} 명령이 없습니다"),
    "does_not_work": ("{tool} does not work ({said})", "{tool} 명령이 동작하지 않습니다({said})"),
    "mingw_path": (
        "MinGW cannot link from a folder whose path has Hangul or a space",
        "MinGW는 경로에 한글이나 공백이 있는 폴더에서는 링크하지 못합니다",
    ),
    "under_ulimit": (
        "{tool} is installed, but fails under your `{settings}` ({said}). "
        "Check from a shell without that limit",
        "{tool} 명령은 설치되어 있지만 `{settings}` 제한 때문에 실패합니다({said}). "
        "제한이 없는 셸에서 실행하세요",
    ),
    "no_compiler": (
        "no C or C++ compiler: {problem}. Install one with: {command}",
        "C/C++ 컴파일러가 없습니다: {problem}. 설치 명령: {command}",
    ),
    "no_jdk": (
        "no JDK: {problem}. Install a JDK with: {command}",
        "JDK가 없습니다: {problem}. 설치 명령: {command}",
    ),
    "no_node": (
        "no Node.js: {problem}. Install it with: {command}",
        "Node.js가 없습니다: {problem}. 설치 명령: {command}",
    ),
    "no_main": ("No class has a main method.", "main 메서드가 있는 클래스가 없습니다."),
    "compiler_stopped": (
        "The compiler ran out of time or memory.",
        "컴파일 도중 시간이나 메모리가 부족했습니다.",
    ),
}
