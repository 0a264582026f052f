"""What a report says of a cause and of a repair. The reason for a cause is in `reasons`."""

MESSAGES = {
    "proven": ("Cause", "원인"),
    "suspected": ("Suspect", "추정 원인"),
    "proof": (
        "With that mended, it answers rightly on {boards:board/boards}.",
        "이곳을 고치면 보드 {boards:,}개에서 모두 정답이 나옵니다.",
    ),
    "proof_of_all": (
        "With these mended, it answers rightly on {boards:board/boards}.",
        "이곳들을 모두 고치면 보드 {boards:,}개에서 모두 정답이 나옵니다.",
    ),
    "proof_by_steps": (
        "With that mended, this fault is gone, but the program does not pass yet.",
        "이곳을 고치면 이 문제는 사라지지만, 아직 검사를 통과하지는 못합니다.",
    ),
    "proof_of_all_by_steps": (
        "With these mended, those faults are gone, but the program does not pass yet.",
        "이곳들을 고치면 해당 문제는 사라지지만, 아직 검사를 통과하지는 못합니다.",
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
        "Your file is not in UTF-8. For `patch`, save this diff with `--patch FILE`. "
        "A file in UTF-16 must be changed in your editor.",
        "파일이 UTF-8이 아닙니다. `patch`로 적용하려면 `--patch FILE`로 diff를 저장하세요. "
        "UTF-16 파일은 편집기에서 직접 고쳐야 합니다.",
    ),
    "hint": ("To see a repair, add {option}.", "수정안을 보려면 {option} 옵션을 붙이세요."),
    "reveal": ("Show the fix", "수정안 보기"),
    "fix": (
        "This change passes a whole check of {boards:board/boards}. Your file is as it was.",
        "이렇게 고치면 보드 {boards:,}개 검사를 모두 통과합니다. 원본 파일은 바꾸지 않았습니다.",
    ),
    "no_fix": ("No repair was found.", "고치는 방법은 찾지 못했습니다."),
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
    "partial": ("This change is only a partial repair.", "이 수정만으로는 다 고쳐지지 않습니다."),
    "mends": ("It mends {count:fault/faults}.", "틀린 곳 {count}군데를 고칩니다."),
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
    "prints": ("The debug output must go too.", "디버그 출력도 지워야 합니다."),
}
