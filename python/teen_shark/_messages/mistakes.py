"""Known mistakes, and patterns among failing boards."""

MESSAGES = {
    "directions_not_restored": (
        "Positions are restored after a branch, but directions are not: copy or restore them too.",
        "분기가 끝난 뒤 위치만 복구하고 방향은 복구하지 않습니다. 방향도 복사하거나 복구하세요.",
    ),
    "turn_not_kept": (
        "A fish does not keep the direction that it turned to: store it when the fish moves.",
        "물고기가 회전한 방향을 유지하지 않습니다. 이동할 때 바뀐 방향을 저장하세요.",
    ),
    "turns_accumulate": (
        "Turns accumulate (+0, +1, +3, +6…): add the loop index to the original direction, "
        "not to the last one.",
        "회전이 누적됩니다 (+0, +1, +3, +6…). 반복 변수는 직전 방향이 아니라 원래 방향에 더하세요.",
    ),
    "turns_clockwise": (
        "Fish turn clockwise: they must turn counter-clockwise, to the next direction number.",
        "물고기가 시계 방향으로 돕니다. 반시계 방향, 즉 다음 번호의 방향으로 돌아야 합니다.",
    ),
    "direction_off_by_one": (
        "Directions 1 to 8 index a table that starts at 0: subtract 1 when reading them.",
        "1~8인 방향을 0부터 시작하는 배열에 그대로 씁니다. 입력받을 때 1을 빼세요.",
    ),
    "shark_no_obstacle": (
        "Fish swim into the shark's cell: it must turn them, as the edge does.",
        "물고기가 상어가 있는 칸으로 들어갑니다. 벽처럼 막아야 합니다.",
    ),
    "obstacle_stays_at_start": (
        "Fish avoid (0, 0), not the shark's present cell: pass its position to the fish's move.",
        "물고기가 상어의 현재 위치가 아니라 (0, 0)을 피합니다. 이동 함수에 상어의 위치를 넘기세요.",
    ),
    "emptied_cells_blocked": (
        "Cells that the shark has left still block fish: mark them empty, and let fish enter empty cells.",
        "상어가 떠난 칸이 계속 물고기를 막습니다. 그 칸을 빈칸으로 바꾸고, 빈칸으로는 갈 수 있게 하세요.",
    ),
    "stops_at_empty_cell": (
        "The shark stops looking at an empty cell: it must pass over it (continue, not break).",
        "상어가 빈칸을 만나면 탐색을 멈춥니다. 빈칸은 지나가야 합니다 (break가 아니라 continue).",
    ),
    "reaches_two_cells": (
        "The shark reaches only two cells: it reaches three.",
        "상어가 두 칸까지만 갑니다. 세 칸까지 갈 수 있습니다.",
    ),
    "reaches_one_cell": (
        "The shark reaches only one cell: it reaches three.",
        "상어가 한 칸만 갑니다. 세 칸까지 갈 수 있습니다.",
    ),
    "greedy": (
        "The shark always takes the biggest fish: it must try every option.",
        "상어가 항상 가장 큰 물고기만 먹습니다. 모든 경우를 시도해야 합니다.",
    ),
    "first_fish_not_counted": (
        "The first fish, at (0, 0), is not counted: start the total with it.",
        "(0, 0)의 첫 물고기를 더하지 않습니다. 합계를 그 번호로 시작하세요.",
    ),
    "all_eaten": ("It fails only when all 16 fish are eaten.", "물고기 16마리를 모두 먹을 때만 틀립니다."),
    "first_direction_8": (
        "It fails only when the first fish has direction 8.",
        "첫 물고기의 방향이 8일 때만 틀립니다.",
    ),
    "cannot_start": (
        "It fails only when the shark cannot start: it faces the edge at (0, 0).",
        "상어가 (0, 0)에서 벽을 보고 있어 출발하지 못할 때만 틀립니다.",
    ),
    "third_cell": (
        "It fails only when the best route has a move of three cells.",
        "최적 경로에 세 칸 이동이 있을 때만 틀립니다.",
    ),
    "jump": (
        "It fails only when the best route passes over an empty cell.",
        "최적 경로가 빈칸을 건너뛸 때만 틀립니다.",
    ),
    "has_choice": (
        "It is right whenever the shark has no choice, and wrong only when there is a second branch.",
        "상어가 먹을 수 있는 물고기가 매번 한 마리 이하이면 맞고, 분기가 둘 이상일 때만 틀립니다.",
    ),
    "too_high": ("Every wrong answer is too high.", "틀린 답은 모두 정답보다 큽니다."),
    "too_low": ("Every wrong answer is too low.", "틀린 답은 모두 정답보다 작습니다."),
}
