"""What to look at for a fault: by what its failing steps share, or else by its rule."""

MESSAGES = {
    # By rule and shared trait. `move` stands for both `wrong_cell` and `skipped`
    "move_fish": (
        "The loop must reach fish {value}. The fish run from 1 to 16.",
        "반복문이 {value}번 물고기까지 가야 합니다. 물고기는 1번부터 16번까지입니다.",
    ),
    "move_turns": (
        "Each turn is 45° counter-clockwise: the next direction. The next cell must be worked out again "
        "after it.",
        "한 번에 반시계로 45도, 즉 다음 방향으로 회전합니다. 회전한 뒤에는 다음 칸을 다시 계산하세요.",
    ),
    "move_goes_straight": (
        "A fish first tries the direction that it faces, before any turn.",
        "물고기는 회전하기 전에 지금 보는 방향부터 시도합니다.",
    ),
    "move_blocked_by_shark": (
        "The shark's present cell is an obstacle. The fish turns away from it, as from the edge.",
        "상어가 지금 있는 칸으로는 갈 수 없습니다. 벽을 만났을 때처럼 회전해야 합니다.",
    ),
    "move_blocked_by_edge": (
        "At the edge a fish turns, and tries again. Check the bounds.",
        "벽을 만나면 회전한 뒤 다시 시도합니다. 범위 검사를 확인하세요.",
    ),
    "move_blocked_at_row": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "move_blocked_at_column": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "move_turns_twice": (
        "The first turn is right, so look at the next: each adds exactly one to the direction, for up to "
        "seven turns.",
        "첫 회전은 맞으므로 그다음을 보세요. 회전할 때마다 방향이 정확히 1씩, 최대 일곱 번 늘어나야 합니다.",
    ),
    "move_wraps": (
        "After the last direction comes the first. Check the remainder against where your directions start.",
        "마지막 방향 다음은 첫 방향입니다. 방향을 0부터 세는지 1부터 세는지에 맞게 나머지 연산을 확인하세요.",
    ),
    "move_target_empty": (
        "A fish may enter an empty cell. Only the edge and the shark make it turn.",
        "물고기는 빈칸으로 갈 수 있습니다. 벽과 상어를 볼 때만 회전합니다.",
    ),
    "move_target_fish": (
        "A fish may enter another fish's cell. The two then change places.",
        "물고기는 다른 물고기가 있는 칸으로 갈 수 있습니다. 이때 서로 자리를 바꿉니다.",
    ),
    "move_goes": (
        "Check the entry for {arrow} in the table of directions, and that the direction wraps after the "
        "last.",
        "방향 배열의 {arrow} 항목과, 마지막 방향 다음에 처음으로 돌아가는지 확인하세요.",
    ),
    "move_faces": (
        "Check the entry for {arrow} in the table of directions, and that the direction wraps after the "
        "last.",
        "방향 배열의 {arrow} 항목과, 마지막 방향 다음에 처음으로 돌아가는지 확인하세요.",
    ),
    "move_target_row": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "move_target_column": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "move_target_border": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "move_first_round": (
        "The later rounds are right, so see how the shark is put on the board at the first meal.",
        "이후의 이동은 맞으므로, 첫 물고기를 먹을 때 상어를 보드에 놓는 부분을 확인하세요.",
    ),
    "move_later_round": (
        "The first round is right, so see what a meal changes: the fish must avoid the shark's new cell, "
        "and no other.",
        "첫 이동은 맞으므로, 상어가 먹을 때 바뀌는 값을 보세요. 물고기는 상어의 새 위치만 피해야 합니다.",
    ),
    "bad_swap_target_empty": (
        "When a fish enters an empty cell, its old cell becomes empty.",
        "물고기가 빈칸으로 가면 원래 있던 칸은 비워야 합니다.",
    ),
    "stale_table_target_fish": (
        "A swap moves the other fish too. Update its entry as well.",
        "자리를 바꾸면 상대 물고기도 움직입니다. 그 물고기의 위치도 갱신하세요.",
    ),
    "stale_table_turns": (
        "The code for a fish that has turned differs from that for one that has not. Compare the two.",
        "회전한 물고기를 처리하는 코드가 회전하지 않은 경우와 다릅니다. 두 곳을 비교하세요.",
    ),
    "option_missed_behind_empty_cell": (
        "The shark passes over an empty cell. Go on to the next distance, and do not end the loop.",
        "상어는 빈칸을 지나갈 수 있습니다. 반복을 끝내지 말고 다음 거리로 넘어가세요.",
    ),
    "option_missed_distance": (
        "The shark reaches 1, 2 and 3 cells. See why the loop never gets to {value}.",
        "상어는 1, 2, 3칸을 갈 수 있습니다. 반복문이 {value}칸을 시도하지 않는 이유를 확인하세요.",
    ),
    "option_missed_beyond_next_cell": (
        "Multiply both the row's and the column's step by the distance.",
        "행과 열의 변화량 모두에 거리를 곱하세요.",
    ),
    "option_missed_not_first_option": (
        "After one branch, go on to the next distance from the shark's own cell. Do not return or break.",
        "분기 하나를 마친 뒤에는 상어의 원래 칸에서 다음 거리를 시도하세요. `return`이나 `break`로 끝내면 "
        "안 됩니다.",
    ),
    "option_missed_not_biggest": (
        "The biggest fish is not always the best choice. Search them all.",
        "가장 큰 물고기가 늘 최선은 아닙니다. 모두 탐색하세요.",
    ),
    "option_missed_empty_ahead": (
        "The fish move before the shark chooses, so an empty cell ahead does not end the game.",
        "상어가 고르기 전에 물고기가 이동하므로, 앞 칸이 비어 있어도 게임은 끝나지 않습니다.",
    ),
    "option_missed_target_row": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "option_missed_target_column": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "option_missed_target_border": (
        "Rows and columns run from 0 to 3. Check the bound at {value}.",
        "행과 열은 0부터 3까지입니다. {value} 쪽의 범위 검사를 확인하세요.",
    ),
    "option_missed_first_round": (
        "The shark takes the direction of the fish at (0, 0). Read it before you remove that fish.",
        "상어는 (0, 0)에 있던 물고기의 방향을 갖습니다. 그 물고기를 없애기 전에 방향을 읽으세요.",
    ),
    "illegal_meal_first_round": (
        "The shark takes the direction of the fish at (0, 0). Read it before you remove that fish.",
        "상어는 (0, 0)에 있던 물고기의 방향을 갖습니다. 그 물고기를 없애기 전에 방향을 읽으세요.",
    ),
    # By rule
    "misread": (
        "Check how the input is split into (number, direction) pairs, and that each row is a list of its "
        "own.",
        "입력을 (번호, 방향) 쌍으로 나누는 부분과, 각 행이 서로 다른 리스트인지 확인하세요.",
    ),
    "misread_transposed": (
        "The first index is the line of the input, and the second is the pair within that line.",
        "첫 번째 인덱스는 입력의 줄이고, 두 번째 인덱스는 그 줄에서 몇 번째 쌍인지입니다.",
    ),
    "misread_turned": (
        "The input counts directions from 1. If your table counts from 0, subtract 1 when you read them, "
        "and only then.",
        "입력의 방향은 1부터 셉니다. 방향 배열이 0부터 시작할 때만, 읽으면서 1을 빼세요.",
    ),
    "misread_directions": (
        "The second number of each pair is the direction, from 1 to 8.",
        "각 쌍의 두 번째 수가 방향이며, 1부터 8까지입니다.",
    ),
    "misread_no_directions": (
        "The second number of each pair is the direction, from 1 to 8.",
        "각 쌍의 두 번째 수가 방향이며, 1부터 8까지입니다.",
    ),
    "misread_table": (
        "Fill the table with the same row, column and fish number that the moves use to read it.",
        "위치 표를 채울 때와 이동하며 읽을 때, 행과 열과 물고기 번호를 같은 방식으로 쓰세요.",
    ),
    "first_meal": (
        "The shark starts at (0, 0). Remove that fish, and leave the others as they are.",
        "상어는 (0, 0)에서 시작합니다. 그 물고기만 없애고 나머지는 그대로 두세요.",
    ),
    "wrong_cell": (
        "Wrong moves of every sort point to the step itself: check which table gives the row and which the "
        "column.",
        "여러 종류의 이동이 모두 틀리므로 한 칸 가는 계산을 의심하세요. 어느 방향 배열이 행이고 어느 것이 "
        "열인지 확인하세요.",
    ),
    "wrong_cell_round": (
        "Print the board after each fish moves, to learn which fish goes wrong.",
        "어느 물고기가 틀리는지 알려면, 한 마리가 이동할 때마다 보드를 출력하세요.",
    ),
    "skipped": (
        "A living fish always has a way to go. See what lets its turn end without a move.",
        "살아 있는 물고기는 언제나 갈 곳이 있습니다. 이동하지 않고 차례가 끝나는 조건을 확인하세요.",
    ),
    "turn_not_kept": (
        "Store the new direction with the fish when it moves.",
        "물고기가 이동할 때 회전한 방향도 함께 저장하세요.",
    ),
    "moved_twice": (
        "Once a fish has moved, leave every loop that looks for it or turns it. A `break` leaves only the "
        "innermost.",
        "물고기가 이동한 뒤에는 그 물고기를 찾거나 회전시키는 반복문을 모두 빠져나오세요. `break`는 가장 "
        "안쪽 반복문만 끝냅니다.",
    ),
    "wrong_order": (
        "Go through the fish by number, lowest first, and sort the numbers as numbers.",
        "번호가 작은 물고기부터 이동시키세요. 번호는 문자열이 아닌 수로 정렬해야 합니다.",
    ),
    "bad_swap": (
        "Save what is in the target cell before you overwrite it, and put that in the fish's old cell.",
        "목표 칸을 덮어쓰기 전에 그 내용을 보관했다가, 물고기가 있던 칸에 넣으세요.",
    ),
    "bad_swap_directions": (
        "Each fish takes its own direction with it, and so does the one that it swaps with.",
        "이동하는 물고기와 자리를 내주는 물고기 모두 자기 방향을 그대로 가지고 갑니다.",
    ),
    "stale_table": (
        "After a move, update the row and the column of both fish.",
        "이동한 뒤에는 두 물고기의 행과 열을 모두 갱신하세요.",
    ),
    "stale_table_never_updated": (
        "A swap moves the other fish too. Find each fish when its own turn comes, or update its position.",
        "자리를 바꾸면 상대 물고기도 움직입니다. 물고기의 차례가 왔을 때 위치를 찾거나, 위치를 갱신하세요.",
    ),
    "eaten_fish_moves": (
        "When a fish is eaten, take it off the grid and mark it in any table of fish. Skip it when the "
        "fish move.",
        "먹힌 물고기는 격자에서 없애고, 물고기 목록이 있다면 거기에도 표시하세요. 이동할 때는 건너뛰어야 "
        "합니다.",
    ),
    "extra_round_backwards": (
        "A fish that has turned has lost its old direction. Save a copy of the board, and go back to that.",
        "회전한 물고기의 원래 방향은 알 수 없습니다. 보드를 복사해 두었다가 그 복사본으로 되돌리세요.",
    ),
    "extra_round": (
        "The fish move once after each meal. Move them either before the search or at its start, and move "
        "the shark before each call.",
        "물고기는 상어가 먹을 때마다 한 번만 이동합니다. 탐색 전이나 탐색 첫머리 중 한 곳에서만 "
        "이동시키고, 재귀 호출 전에 상어를 옮기세요.",
    ),
    "round_lost": (
        "Return the board that the fish moved on and use it, or pass the board by reference.",
        "물고기가 이동한 보드를 반환해서 쓰거나, 보드를 참조로 넘기세요.",
    ),
    "illegal_meal": (
        "The shark goes 1 to 3 cells in the direction of the fish that it has just eaten, and stays on the "
        "board.",
        "상어는 방금 먹은 물고기의 방향으로 1~3칸 가고, 보드를 벗어나지 않습니다.",
    ),
    "illegal_meal_empty": (
        "Skip a cell that has no living fish.",
        "살아 있는 물고기가 없는 칸은 건너뛰세요.",
    ),
    "option_missed": (
        "Try every fish that is 1, 2 or 3 cells along the shark's direction.",
        "상어 방향으로 1, 2, 3칸 앞의 물고기를 모두 시도하세요.",
    ),
    "cell_not_emptied": (
        "Empty the shark's old cell when it moves, with another mark than the shark's.",
        "상어가 이동하면 원래 있던 칸을 상어 표시와 다른 값으로 비우세요.",
    ),
    "bad_meal": (
        "A meal changes two cells: the one that the shark leaves, and the one that it enters.",
        "상어가 먹을 때는 떠나는 칸과 들어가는 칸, 두 칸만 바뀝니다.",
    ),
    "branch_not_restored": (
        "Give each branch a deep copy of the board, or restore all of it after each branch, from a backup "
        "of that depth's own.",
        "분기마다 보드를 깊은 복사로 넘기거나, 분기가 끝날 때마다 그 깊이에서 따로 저장한 백업으로 전부 "
        "복구하세요.",
    ),
    "branch_not_restored_directions": (
        "Fish turn inside a branch. Copy or restore their directions too, down to each fish's own record.",
        "분기 안에서 물고기가 회전합니다. 물고기 하나하나의 방향까지 복사하거나 복구하세요.",
    ),
    "branch_not_restored_table": (
        "Copy or restore the table of positions together with the grid.",
        "위치 표도 보드와 함께 복사하거나 복구하세요.",
    ),
    "branch_not_restored_old_board": (
        "Check which board is copied, returned and passed on. It must be the one that the fish have just "
        "moved on.",
        "어느 보드를 복사하고, 반환하고, 넘기는지 확인하세요. 방금 물고기가 이동한 보드여야 합니다.",
    ),
    "branch_not_restored_still_eaten": (
        "After a branch, bring the fish that it ate back to life.",
        "분기가 끝나면 그 분기에서 먹은 물고기를 되살리세요.",
    ),
    "branch_not_restored_revived": (
        "A copy of the fish must also copy which of them have been eaten.",
        "물고기를 복사할 때 먹혔는지 여부도 함께 복사하세요.",
    ),
    "branch_not_restored_hidden": (
        "Something that the moves depend on is not restored, such as the shark's position or the directions.",
        "상어의 위치나 물고기의 방향처럼, 이동에 쓰이는 값이 복구되지 않고 있습니다.",
    ),
    "wrong_total": (
        "Add the number of each fish once, to the total of its own route.",
        "물고기의 번호를 그 경로의 합계에 한 번씩만 더하세요.",
    ),
    "wrong_total_without_first": (
        "Start the total with the fish at (0, 0), and read its number before you remove it.",
        "(0, 0)의 물고기부터 더하세요. 번호는 그 물고기를 없애기 전에 읽어야 합니다.",
    ),
    "wrong_total_without_last": (
        "Add the fish before you compare the total with the best one.",
        "합계를 최댓값과 비교하기 전에 방금 먹은 물고기를 더하세요.",
    ),
    "wrong_total_one_less_each": (
        "The fish are stored from 0, so add 1 for each.",
        "물고기 번호를 0부터 저장했으므로, 더할 때 1씩 더하세요.",
    ),
    "wrong_total_lesser_route": (
        "Keep the maximum over all routes, and update it before any `return`.",
        "모든 경로의 최댓값을 유지하고, 어떤 `return`보다도 먼저 갱신하세요.",
    ),
    "wrong_total_no_answer": (
        "Print the total on every board, also when the shark cannot leave (0, 0).",
        "상어가 (0, 0)을 떠나지 못하는 경우에도 합계를 출력하세요.",
    ),
    "crash_on_null": (
        "If an eaten fish leaves a null behind, test for that before you read a cell or a fish.",
        "먹힌 물고기 자리에 null이나 None을 넣는다면, 칸이나 물고기를 읽기 전에 그 값인지 먼저 확인하세요.",
    ),
    "endless_loop": (
        "Something that the loop's condition depends on must change on every pass. A direction must wrap "
        "after the last.",
        "반복할 때마다 조건에 쓰이는 값이 바뀌어야 합니다. 방향은 마지막 다음에 처음으로 돌아가야 합니다.",
    ),
    "endless_recursion": (
        "Each call must have one fish fewer. Remove the fish that is eaten, and skip a cell that has none.",
        "호출할 때마다 물고기가 하나씩 줄어야 합니다. 먹은 물고기를 없애고, 물고기가 없는 칸은 건너뛰세요.",
    ),
    "debug_output": (
        "Remove them before you submit, or print to standard error.",
        "제출하기 전에 지우거나, 표준 에러로 출력하세요.",
    ),
}
