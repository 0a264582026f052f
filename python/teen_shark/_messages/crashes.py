"""How a process can be ended by the system."""

MESSAGES = {
    "SIGSEGV": ("segmentation fault", "세그멘테이션 오류, 잘못된 메모리 접근"),
    "SIGBUS": ("bus error", "버스 오류, 잘못된 메모리 접근"),
    "SIGABRT": ("aborted", "강제 중단됨"),
    "SIGFPE": ("floating point exception, as from a division by zero", "0으로 나누기 등의 산술 오류"),
    "SIGILL": ("illegal instruction, as from a missing return", "return 누락 등으로 인한 잘못된 명령어"),
    "SIGTRAP": ("trap, as from a missing return", "return 누락 등으로 인한 트랩"),
    "SIGKILL": ("killed", "강제 종료됨"),
    "SIGTERM": ("terminated", "종료 요청을 받음"),
    "SIGPIPE": ("broken pipe", "끊어진 파이프"),
    "other": ("ended by a signal", "시그널로 종료됨"),
    "stack_overflow": ("stack overflow", "스택 오버플로"),
    "heap_corruption": ("heap corruption", "힙 손상"),
    "missing_dll": ("a DLL that it needs is missing", "필요한 DLL이 없음"),
}
