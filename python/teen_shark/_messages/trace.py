"""The story of a game."""

MESSAGES = {
    "meal": (
        "The shark eats {fish} at {cell} and faces {arrow}. Total {total}.",
        "상어가 {cell}의 {fish}번 물고기를 먹고 {arrow} 방향을 봅니다. 합계는 {total}입니다.",
    ),
    "straight": (
        "Fish {fish} faces {arrow} and {outcome}.",
        "{fish}번 물고기가 {arrow} 방향으로 가서 {outcome}.",
    ),
    "turns": (
        "Fish {fish} faces {obstacle}, turns to {arrow} and {outcome}.",
        "{fish}번 물고기가 {obstacle}에 막혀 {arrow} 방향으로 회전한 뒤 {outcome}.",
    ),
    "edge": ("the edge", "벽"),
    "shark": ("the shark", "상어"),
    "edge_shark": ("the edge and the shark", "벽과 상어"),
    "swaps": ("swaps with {other}", "{other}번과 자리를 바꿉니다"),
    "enters": ("enters the empty cell {cell}", "빈칸 {cell:으로/로} 들어갑니다"),
    "choice": (
        "Along {arrow} the shark may eat {options}.",
        "상어가 {arrow} 방향에서 먹을 수 있는 물고기: {options}.",
    ),
    "option": ("{fish} (best total {best})", "{fish}번(최대 합계 {best})"),
    "home": (
        "There is no fish along {arrow}. The shark goes home with {total}.",
        "{arrow} 방향에 물고기가 없어 상어가 집으로 갑니다. 합계는 {total}입니다.",
    ),
    "start": ("start", "처음"),
    "after_meal": ("after the meal", "먹은 직후"),
    "after_round": ("after the fish move", "물고기 이동 후"),
    "best_route": ("Best route: {route}", "최적 경로: {route}"),
    "other_route": (
        "This route: {route}. The best total is {answer}.",
        "이 경로: {route}. 최댓값은 {answer}입니다.",
    ),
    "node": ("eat {fish}: total {total}, best {best}", "{fish}번 먹기: 합계 {total}, 최대 {best}"),
    "caption": ("{order}. ate {fish}, total {total}", "{order}. {fish}번 먹음, 합계 {total}"),
}
