"""Checking several programs at once."""

MESSAGES = {
    "person": ("Person", "제출자"),
    "program": ("Program", "프로그램"),
    "verdict": ("Verdict", "결과"),
    "stages": ("Stages", "단계"),
    "legend": (
        "Stages: input, fish, shark, restoring, total. {right} right, {wrong} wrong, {missing} missing, "
        "{unseen} unseen.",
        "단계: 입력, 물고기, 상어, 복구, 합계. {right} 맞음, {wrong} 틀림, {missing} 없음, {unseen} 미확인.",
    ),
    "kind": ("Kind", "유형"),
    "place": ("Place", "위치"),
    "time": ("Time (s)", "시간(초)"),
    "detail": ("Detail", "비고"),
    "nothing": ("nothing to check", "검사할 프로그램 없음"),
    "not_checked": ("not checked", "검사하지 못함"),
    "lost": (
        "its check ended with exit code {code}; check it alone to see why",
        "검사가 중단되었습니다(종료 코드 {code}). 이 프로그램만 따로 검사해 보세요",
    ),
    "helper": ("Skipped, as another program uses them:", "건너뜀(다른 프로그램이 불러 쓰는 파일):"),
    "other": (
        "Skipped, as they are not Python, C, C++, Java or JavaScript:",
        "건너뜀(Python, C, C++, Java, JavaScript 소스가 아님):",
    ),
    "notebook": (
        "Skipped, as a notebook is checked from inside, with teen_shark.check(function):",
        "건너뜀(노트북은 그 안에서 teen_shark.check(함수)로 검사):",
    ),
    "tooling": ("Skipped, as hidden or made by a tool:", "건너뜀(숨김 파일이거나 도구가 만든 파일):"),
    "unreadable": ("Skipped, as they cannot be read:", "건너뜀(읽을 수 없는 폴더):"),
    "more": ("{folder} ({count:file/files})", "{folder} (파일 {count:,}개)"),
    "passed": ("{passed} of {total} passed; seed {seed}.", "{total}개 중 {passed}개 통과, 시드 {seed}."),
    "for_more": (
        "For the full reports, check one program alone, or add --out DIR.",
        "자세한 결과를 보려면 프로그램 하나만 검사하거나 --out 옵션을 붙이세요.",
    ),
    "checking": ("Checking", "검사 중"),
    "title": ("Teenage shark: results", "청소년 상어 채점 결과"),
    "not_our_table": (
        "{path} is there already and is not a table that teen-shark wrote; choose another name",
        "{path}: teen-shark가 만든 표가 아닌 파일이 이미 있습니다. 다른 이름을 쓰세요",
    ),
}
