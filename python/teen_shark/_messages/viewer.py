"""The browser page. Entries that begin with `ui_` fill the HTML template."""

MESSAGES = {
    "start": ("The shark is about to enter at (0, 0).", "상어가 곧 (0, 0)으로 들어갑니다."),
    "finish": (
        "Every branch has been tried. The best is {route}.",
        "모든 분기를 탐색했습니다. 최적 경로는 {route}입니다.",
    ),
    "back": (
        "The branch that ate {done} is finished. Restore the board at the fork before eating {following}.",
        "{done}번을 먹은 분기가 끝났습니다. 분기점으로 돌아와 보드를 복구한 뒤 {following}번을 먹습니다.",
    ),
    "revive": ("Bring back eaten fish: {fish}", "되살릴 물고기: {fish:번}"),
    "move_back": ("Positions of fish: {fish}", "위치를 되돌릴 물고기: {fish:번}"),
    "turn_back": ("Directions of fish: {fish}", "방향을 되돌릴 물고기: {fish:번}"),
    "shark_back": (
        "The shark at {cell}, facing {arrow}, with total {total}",
        "상어의 위치 {cell}, 방향 {arrow}, 합계 {total}",
    ),
    "title": ("Teenage shark", "청소년 상어"),
    "ui_total": ("Total", "합계"),
    "ui_answer": ("Answer", "정답"),
    "ui_theme": ("Light or dark", "밝은 화면·어두운 화면 전환"),
    "ui_stale": ("Left by the last branch", "직전 분기가 남긴 보드"),
    "ui_true": ("As it must be", "올바른 보드"),
    "ui_yours": ("Yours", "내 보드"),
    "ui_previous": ("Previous step", "이전 단계"),
    "ui_next": ("Next step", "다음 단계"),
    "ui_play": ("Play", "재생"),
    "ui_pause": ("Pause", "일시정지"),
    "ui_step": ("Step", "단계"),
    "to_finding": ("Go to the wrong step", "틀린 단계로 이동"),
    "ui_restore": ("What must be restored", "복구해야 하는 것"),
    "ui_tree": ("Search tree", "탐색 트리"),
    "ui_walk": ("Walk every branch, with backtracking", "백트래킹하며 모든 분기 따라가기"),
    "ui_legend": (
        "Fish eaten ⇒ best total through it. ★ is the best route.",
        "먹은 물고기 ⇒ 그 분기의 최대 합계. ★은 최적 경로입니다.",
    ),
    "ui_keys": (
        "← → step · ↑ ↓ change branch · Space play · Home, End",
        "← → 단계 · ↑ ↓ 분기 바꾸기 · Space 재생 · Home, End",
    ),
}
