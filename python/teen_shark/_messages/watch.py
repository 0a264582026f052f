"""`check --watch`."""

MESSAGES = {
    "waiting": (
        "Waiting for you to save. Ctrl-C ends it.",
        "파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.",
    ),
    "passes": ("Further: the last failing board passes now.", "나아졌습니다. 직전 반례는 이제 통과합니다."),
    "further": (
        "Further: on the last failing board it follows {now:step/steps}, up from {before}.",
        "나아졌습니다. 직전 반례에서 맞게 진행하는 단계가 {before}개에서 {now}개로 늘었습니다.",
    ),
    "back": (
        "Not as far: on the last failing board it follows {now:step/steps}, down from {before}.",
        "나빠졌습니다. 직전 반례에서 맞게 진행하는 단계가 {before}개에서 {now}개로 줄었습니다.",
    ),
    "same": (
        "No further: the last failing board goes wrong at the same step.",
        "그대로입니다. 직전 반례의 같은 단계에서 틀립니다.",
    ),
    "still_fails": ("The last failing board still fails.", "직전 반례를 아직 통과하지 못합니다."),
    "needs_one": (
        "--watch needs a single program, and takes no --csv or --out",
        "--watch는 프로그램이 하나일 때만 쓸 수 있고, --csv나 --out과 함께 쓸 수 없습니다",
    ),
}
