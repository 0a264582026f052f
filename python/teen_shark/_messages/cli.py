"""Help and errors of the command line."""

MESSAGES = {
    "about": (
        "Solve the teenage shark puzzle (19236), watch it played, and find the bug in your own solution.",
        "청소년 상어(19236)를 풀고, 진행 과정을 보여 주고, 내 풀이의 반례와 틀린 곳을 찾아 줍니다.",
    ),
    "commands": ("commands", "명령"),
    "version": ("show the version and the solver in use", "버전과 사용 중인 솔버를 보여 줍니다"),
    "lang": ("language of messages (default: the system's)", "메시지 언어 (기본값: 시스템 설정)"),
    "seed": ("seed for the random boards", "무작위 보드의 시드"),
    "whole_number": (
        "needs a whole number from 0 to {highest:,}, not {text}",
        "0부터 {highest:,}까지의 정수여야 합니다. 받은 값: {text}",
    ),
    "no_file": ("no such file or folder", "파일이나 폴더가 없습니다"),
    "is_folder": ("is a folder, not a file", "파일이 아니라 폴더입니다"),
    "no_permission": ("permission denied", "권한이 없습니다"),
    "no_stdout": ("standard output is closed", "표준 출력이 닫혀 있습니다"),
    "no_space": ("no space is left for the output", "출력을 저장할 공간이 없습니다"),
    "no_memory": ("out of memory", "메모리가 부족합니다"),
    "type_a_board": (
        "Type or paste a board. End with Ctrl-D (on Windows, Ctrl-Z and Enter).",
        "보드를 입력하거나 붙여 넣으세요. 끝내려면 Ctrl-D (Windows에서는 Ctrl-Z 후 Enter)를 누르세요.",
    ),
    "solve": ("print the answer for each board", "보드마다 정답을 출력합니다"),
    "files": ("files of boards (default: standard input)", "보드 파일 (기본값: 표준 입력)"),
    "trace": ("show a game step by step", "진행 과정을 한 단계씩 보여 줍니다"),
    "trace_file": (
        "a file with one board (default: standard input)",
        "보드 하나가 든 파일 (기본값: 표준 입력)",
    ),
    "trace_path": (
        "the fish to eat, in order (default: the best route)",
        "먹을 물고기를 순서대로 적습니다 (기본값: 최적 경로)",
    ),
    "trace_fish": ("show the board after every fish", "물고기가 한 마리 이동할 때마다 보드를 보여 줍니다"),
    "trace_tree": ("show the search tree", "탐색 트리를 보여 줍니다"),
    "trace_html": ("write a page to explore in a browser", "브라우저에서 볼 수 있는 페이지를 만듭니다"),
    "json": ("print JSON", "JSON으로 출력합니다"),
    "bad_path": (
        "needs fish numbers with commas between, such as 7,15, not {text}",
        "7,15처럼 물고기 번호를 쉼표로 이어 적어야 합니다. 받은 값: {text}",
    ),
    "wrote": ("Wrote {path}", "저장했습니다: {path}"),
    "would_overwrite": (
        "{path} is there already and is not a page that teen-shark wrote; choose another name",
        "{path}: teen-shark가 만든 페이지가 아닌 파일이 이미 있습니다. 다른 이름을 쓰세요",
    ),
    "gen": ("make boards in the puzzle's input format", "문제의 입력 형식으로 보드를 만듭니다"),
    "gen_n": ("how many boards (default: 1)", "보드 개수 (기본값: 1)"),
    "gen_answer": ("only boards with this answer", "정답이 이 범위인 보드만 고릅니다"),
    "gen_depth": (
        "only boards whose longest route eats this many fish",
        "가장 긴 경로에서 먹는 물고기 수가 이 범위인 보드만 고릅니다",
    ),
    "gen_nodes": ("only boards with this many search nodes", "탐색 노드 수가 이 범위인 보드만 고릅니다"),
    "gen_suite": (
        "the samples and the fixed suite that check runs",
        "check가 쓰는 예제와 고정 테스트 모음을 만듭니다",
    ),
    "gen_out": ("write NAME.in and NAME.out files there", "이 폴더에 NAME.in, NAME.out 파일로 저장합니다"),
    "too_many_files": (
        "--out writes two files for each board, so -n can be at most {most:,}",
        "--out은 보드마다 파일을 두 개 만들므로 -n은 {most:,} 이하여야 합니다",
    ),
    "bad_bounds": (
        "needs a number or a range, such as 16, 3-5 or 100-, not {text}",
        "16, 3-5, 100-처럼 수나 범위를 적어야 합니다. 받은 값: {text}",
    ),
    "suite_is_fixed": (
        "--suite is a fixed set of boards, so it takes no seed and no selection",
        "--suite는 정해진 보드 모음이라 시드나 조건을 함께 쓸 수 없습니다",
    ),
    "too_rare": (
        "none of {tried:,} boards in a row fits; widen the selection, or add --any for a depth of 1",
        "보드 {tried:,}개 중 조건에 맞는 것이 없습니다. 범위를 넓히거나, 깊이 1이라면 --any를 붙이세요",
    ),
    "file_differs": (
        "{path} is there already with other contents; nothing was written",
        "{path}: 내용이 다른 파일이 이미 있어 아무것도 저장하지 않았습니다",
    ),
    "check": (
        "test your solution, and explain where it goes wrong",
        "내 풀이의 반례를 찾고 틀린 곳을 설명합니다",
    ),
    "no_sandbox": (
        "The program is run thousands of times, with your rights. "
        "This is no sandbox: check only code that you would run anyway.",
        "프로그램은 내 계정의 권한으로 수천 번 실행됩니다. 샌드박스가 아니니 믿을 수 있는 코드만 검사하세요.",
    ),
    "check_programs": (
        "Python, C, C++, Java or JavaScript files, or a folder of them",
        "Python, C, C++, Java, JavaScript 파일 또는 그 파일들이 든 폴더",
    ),
    "check_boards": (
        "boards in all; the samples and the suite always run (default: 2000, or 300 with --command)",
        "전체 보드 개수. 예제와 고정 테스트는 항상 실행합니다 (기본값: 2000개, --command를 쓰면 300개)",
    ),
    "check_command": (
        "how to run any other language; {{}} stands for PROGRAM",
        "다른 언어를 실행할 명령. {{}} 자리에 PROGRAM이 들어갑니다",
    ),
    "check_replay": ("run only this board", "이 보드만 실행합니다"),
    "check_input": ("run only the boards in this file", "이 파일에 든 보드만 실행합니다"),
    "input_or_boards": (
        "--input runs exactly the boards in its file, so it takes no --boards",
        "--input은 파일에 든 보드만 실행하므로 --boards와 함께 쓸 수 없습니다",
    ),
    "check_fix": (
        "search longer, and show a repair that passes; your file is not changed",
        "더 오래 탐색해서 검사를 통과하는 수정안을 보여 줍니다 (파일은 바꾸지 않습니다)",
    ),
    "check_patch": (
        "like --fix, and also save the repair as a file for `patch -p1`",
        "--fix와 같고, 수정안을 `patch -p1`로 적용할 수 있는 파일로도 저장합니다",
    ),
    "patch_needs_one": (
        "--patch takes one program, and does not go with --watch",
        "--patch는 프로그램 하나에만 쓸 수 있고, --watch와 함께 쓸 수 없습니다",
    ),
    "patch_exists": (
        "{path} is there already; remove it, or choose another name",
        "{path}: 파일이 이미 있습니다. 지우거나 다른 이름을 쓰세요",
    ),
    "no_patch": ("There is no repair, so no patch was written.", "수정안이 없어서 패치를 만들지 않았습니다."),
    "check_html": (
        "write the failure as a page for a browser",
        "반례를 브라우저에서 볼 수 있는 페이지로 만듭니다",
    ),
    "check_watch": ("check again whenever the program is saved", "파일을 저장할 때마다 다시 검사합니다"),
    "check_csv": (
        "write the table of results for a spreadsheet",
        "결과 표를 엑셀에서 열 수 있는 파일로 저장합니다",
    ),
    "check_out": (
        "write a page for each failing program there, and an index",
        "틀린 프로그램마다 설명 페이지를 만들어 목록과 함께 이 폴더에 저장합니다",
    ),
    "not_a_folder": ("{path} is a file, not a folder", "{path}: 폴더가 아니라 파일입니다"),
    "no_program": (
        "no program to check; try: teen-shark check main.py",
        "검사할 프로그램이 없습니다. 예: teen-shark check main.py",
    ),
    "html_needs_one": (
        "--html needs a single program; for a table of them, use --out DIR",
        "--html은 프로그램 하나만 검사할 때 씁니다. 여러 개라면 --out을 쓰세요",
    ),
    "no_page": (
        "It passed, so no page was written.",
        "검사를 통과해서 페이지를 만들지 않았습니다.",
    ),
    "gen_any": (
        "include boards on which the shark cannot start",
        "상어가 출발하지 못하는 보드도 포함합니다",
    ),
}
