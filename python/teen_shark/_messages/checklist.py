"""The lines of the checklist. A fault's key has its rule's id, and its variant if it has one."""

MESSAGES = {
    # The stages
    "stage_setup": ("Input and first meal", "입력과 첫 물고기"),
    "stage_fish_move": ("Fish moves", "물고기 이동"),
    "stage_shark_move": ("Shark's moves", "상어 이동"),
    "stage_restore": ("Restoring", "상태 복구"),
    "stage_score": ("Total", "합계"),
    "stage_output": ("Output", "출력"),
    "untested_first_meal": (
        "the input is read; the first meal could not be seen yet",
        "입력은 맞게 읽습니다. 첫 물고기를 먹는 것은 아직 확인하지 못했습니다",
    ),
    "untested_empty_cell": (
        "no move into an empty cell could be seen yet",
        "빈칸으로 가는 이동은 아직 확인하지 못했습니다",
    ),
    "missing_setup": ("missing: no variable holds the board", "없음: 보드를 담은 변수가 없습니다"),
    "missing_fish_move": ("missing: no fish moves", "없음: 물고기가 이동하지 않습니다"),
    "missing_shark_move": (
        "missing: the game does not go on to a second meal",
        "없음: 두 번째 물고기를 먹고 이어서 진행하지 않습니다",
    ),
    "missing_score": ("missing: no answer is printed", "없음: 답을 출력하지 않습니다"),
    "unseen_yet": ("could not be seen yet", "아직 확인할 수 없습니다"),
    "unseen_until_mended": (
        "cannot be judged until those are mended",
        "다른 곳을 고친 뒤에 판단할 수 있습니다",
    ),
    "unseen_at_all": ("could not be seen", "확인하지 못했습니다"),
    # An unfinished program
    "observed_missing_setup": (
        "The program ends before any variable holds the board.",
        "보드를 변수에 담기 전에 프로그램이 끝납니다.",
    ),
    "observed_missing_fish_move": (
        "The program reads the board, and no fish is seen to move.",
        "보드는 읽지만 물고기가 이동하지 않습니다.",
    ),
    "observed_missing_shark_move": (
        "The program plays the first round, and goes no further.",
        "물고기가 처음 한 차례 이동한 뒤 더 진행하지 않습니다.",
    ),
    "observed_missing_score": (
        "The program plays the game, and prints no answer.",
        "게임은 진행하지만 답을 출력하지 않습니다.",
    ),
    "next_setup": (
        "Read four lines of eight integers. Keep each fish's number and direction in a 4×4 grid.",
        "정수 여덟 개씩 네 줄을 읽어, 물고기의 번호와 방향을 4×4 배열에 저장하세요.",
    ),
    "next_first_meal": (
        "Let the shark eat the fish at (0, 0) and take its direction. Then move each living fish once, "
        "from 1 to 16.",
        "상어가 (0, 0)의 물고기를 먹고 그 방향을 갖게 하세요. 그다음 살아 있는 물고기를 1번부터 16번까지 "
        "한 번씩 이동시키세요.",
    ),
    "next_fish_move": (
        "Move each living fish once, from 1 to 16. It turns while it faces the edge or the shark, and then "
        "swaps with what is ahead.",
        "살아 있는 물고기를 1번부터 16번까지 한 번씩 이동시키세요. 벽이나 상어를 보는 동안 회전한 뒤, 앞 "
        "칸과 자리를 바꿉니다.",
    ),
    "next_shark_move": (
        "Try each fish that is 1 to 3 cells along the shark's direction. Eat it on a copy of the board, "
        "move the fish again, and go on from there.",
        "상어 방향으로 1~3칸 앞에 있는 물고기를 하나씩 시도하세요. 보드의 복사본에서 그 물고기를 먹고, "
        "물고기를 다시 이동시킨 뒤 이어서 탐색하세요.",
    ),
    "next_score": (
        "Add up the fish that are eaten on each route, and print the largest sum.",
        "경로마다 먹은 물고기의 번호를 더하고, 가장 큰 합을 출력하세요.",
    ),
    # What a fault does
    "fish_never_moves": ("fish {fish} never moves", "{fish}번 물고기가 전혀 이동하지 않습니다"),
    "fish_stays": ("fish {fish} does not always move", "{fish}번 물고기가 이동하지 않을 때가 있습니다"),
    "summary_misread": ("the board is not stored as it was given", "보드가 입력과 다르게 저장됩니다"),
    "summary_misread_transposed": ("rows are stored as columns", "행과 열이 바뀌어 저장됩니다"),
    "summary_misread_turned": ("every direction is off by one", "방향이 모두 한 칸씩 어긋납니다"),
    "summary_misread_directions": ("some directions are stored wrongly", "일부 방향이 잘못 저장됩니다"),
    "summary_misread_no_directions": (
        "the directions are not stored as given",
        "방향이 입력과 다르게 저장됩니다",
    ),
    "summary_misread_table": ("the table of positions starts out wrong", "위치 표가 처음부터 틀립니다"),
    "summary_first_meal": (
        "the first meal changes the wrong cells",
        "첫 물고기를 먹을 때 다른 칸이 바뀝니다",
    ),
    "summary_wrong_cell": ("a fish goes to the wrong cell", "물고기가 다른 칸으로 갑니다"),
    "summary_wrong_cell_round": ("a round ends on a wrong board", "물고기 이동이 끝난 보드가 틀립니다"),
    "summary_skipped": ("a fish does not move", "물고기가 이동하지 않습니다"),
    "summary_turn_not_kept": (
        "a fish does not keep the direction that it turned to",
        "회전한 방향이 저장되지 않습니다",
    ),
    "summary_moved_twice": (
        "a fish moves more than once in a round",
        "물고기가 한 차례에 여러 번 이동합니다",
    ),
    "summary_wrong_order": (
        "the fish do not move in the order of their numbers",
        "물고기가 번호 순서대로 이동하지 않습니다",
    ),
    "summary_bad_swap": (
        "a move does not exchange the two cells",
        "이동할 때 두 칸의 내용이 맞바뀌지 않습니다",
    ),
    "summary_bad_swap_directions": (
        "a move changes directions that it should not",
        "이동할 때 바뀌면 안 되는 방향이 바뀝니다",
    ),
    "summary_stale_table": ("the table of positions misses a move", "위치 표에 이동이 반영되지 않습니다"),
    "summary_stale_table_never_updated": (
        "a fish is looked for where it used to be",
        "물고기를 예전 위치에서 찾습니다",
    ),
    "summary_eaten_fish_moves": ("a fish that has been eaten still moves", "이미 먹힌 물고기가 이동합니다"),
    "summary_extra_round_backwards": (
        "a round is played backwards to undo it",
        "물고기를 거꾸로 이동시켜서 되돌리려고 합니다",
    ),
    "summary_extra_round": (
        "the fish move again without a meal",
        "상어가 먹지 않았는데 물고기가 또 이동합니다",
    ),
    "summary_round_lost": ("the moves of a round are lost", "물고기가 이동한 결과가 사라집니다"),
    "summary_illegal_meal": ("the shark leaves its direction", "상어가 자기 방향을 벗어납니다"),
    "summary_illegal_meal_empty": ("the shark stops on an empty cell", "상어가 빈칸에 멈춥니다"),
    "summary_option_missed": (
        "an option of the shark is never tried",
        "상어가 먹을 수 있는 물고기를 시도하지 않습니다",
    ),
    "summary_cell_not_emptied": (
        "the shark's mark stays in the cell that it left",
        "상어가 떠난 칸에 상어 표시가 남습니다",
    ),
    "summary_bad_meal": (
        "a meal changes more than the fish that is eaten",
        "상어가 먹을 때 다른 물고기까지 바뀝니다",
    ),
    "summary_branch_not_restored": (
        "a second branch starts from what the first left behind",
        "앞 분기가 바꾼 보드로 다음 분기를 시작합니다",
    ),
    "summary_branch_not_restored_directions": (
        "directions are not restored after a branch",
        "분기가 끝난 뒤 방향이 복구되지 않습니다",
    ),
    "summary_branch_not_restored_table": (
        "the table of positions is not restored after a branch",
        "분기가 끝난 뒤 위치 표가 복구되지 않습니다",
    ),
    "summary_branch_not_restored_old_board": (
        "a branch starts from another board than its fork's",
        "분기가 분기점과 다른 보드로 시작합니다",
    ),
    "summary_branch_not_restored_still_eaten": (
        "a fish that another branch ate is still taken as eaten",
        "다른 분기에서 먹힌 물고기가 계속 먹힌 것으로 남습니다",
    ),
    "summary_branch_not_restored_revived": (
        "an eaten fish comes back to life in a later branch",
        "먹힌 물고기가 이후의 분기에서 되살아납니다",
    ),
    "summary_branch_not_restored_hidden": (
        "fish go wrong only after a branch has been left",
        "다른 분기에서 돌아온 뒤에만 물고기 이동이 틀립니다",
    ),
    "summary_wrong_total": (
        "the answer is not the best sum of its own routes",
        "답이 탐색한 경로의 최대 합과 다릅니다",
    ),
    "summary_wrong_total_without_first": ("the first fish is not counted", "첫 물고기를 더하지 않습니다"),
    "summary_wrong_total_without_last": ("the last fish is not counted", "마지막 물고기를 더하지 않습니다"),
    "summary_wrong_total_one_less_each": (
        "each fish counts one less than its number",
        "물고기마다 번호보다 1 작은 값을 더합니다",
    ),
    "summary_wrong_total_lesser_route": (
        "the answer is the sum of a lesser route",
        "최선이 아닌 경로의 합을 답으로 냅니다",
    ),
    "summary_wrong_total_no_answer": ("no answer is printed", "답을 출력하지 않습니다"),
    "summary_crash": ("the program crashes", "런타임 에러가 납니다"),
    "summary_endless_loop": ("a loop never ends", "반복문이 끝나지 않습니다"),
    "summary_endless_recursion": ("the search calls itself without end", "재귀 호출이 끝나지 않습니다"),
    "summary_debug_output": ("it prints more than the answer", "답 이외의 내용을 출력합니다"),
    # When it does so
    "only_when": ("{what}, only {condition}", "{condition}만 {what}"),
    "when_fish": ("for fish {value}", "{value}번 물고기일 때"),
    "when_turns": ("when it has to turn", "회전해야 할 때"),
    "when_goes_straight": ("when it need not turn", "회전할 필요가 없을 때"),
    "when_blocked_by_shark": ("when the shark is in its way", "상어에 막힐 때"),
    "when_blocked_by_edge": ("when it faces the edge", "벽에 막힐 때"),
    "when_blocked_at_row": ("at the edge beside row {value}", "{value}행 쪽 벽에 막힐 때"),
    "when_blocked_at_column": ("at the edge beside column {value}", "{value}열 쪽 벽에 막힐 때"),
    "when_turns_twice": ("when it has to turn twice or more", "두 번 이상 회전해야 할 때"),
    "when_wraps": ("when it turns from ↗ to ↑", "↗에서 ↑로 넘어갈 때"),
    "when_target_empty": ("when the target is empty", "목표 칸이 비어 있을 때"),
    "when_target_fish": ("when it swaps with a fish", "다른 물고기와 자리를 바꿀 때"),
    "when_behind_empty_cell": ("behind an empty cell", "빈칸 너머에 있을 때"),
    "when_distance": ("at a distance of {value}", "{value}칸 떨어져 있을 때"),
    "when_beyond_next_cell": ("beyond the next cell", "두 칸 이상 떨어져 있을 때"),
    "when_not_first_option": ("when a nearer fish could be eaten", "더 가까운 물고기가 있을 때"),
    "when_not_biggest": ("when a bigger fish could be eaten", "더 큰 물고기가 있을 때"),
    "when_empty_ahead": ("when the cell ahead of that fish is empty", "그 물고기의 앞 칸이 비어 있을 때"),
    "when_goes": ("when the way is {arrow}", "{arrow} 방향으로 가야 할 때"),
    "when_faces": ("when it comes to face {arrow}", "{arrow} 방향을 보게 될 때"),
    "when_target_row": ("when the target is in row {value}", "목표 칸이 {value}행일 때"),
    "when_target_column": ("when the target is in column {value}", "목표 칸이 {value}열일 때"),
    "when_target_border": (
        "when the target is in row or column {value}",
        "목표 칸이 {value}행이나 {value}열일 때",
    ),
    "when_first_round": ("in the first round", "첫 차례일 때"),
    "when_later_round": ("after the first round", "첫 차례가 지났을 때"),
    "when_after_backtrack": ("after another branch", "다른 분기에서 돌아왔을 때"),
    # How often
    "of_moves": ("({count} of {chances} moves)", "(이동 {chances}번 중 {count}번)"),
    "of_rounds": ("({count} of {chances} rounds)", "(차례 {chances}번 중 {count}번)"),
    "of_meals": ("({count} of {chances} meals)", "(먹기 {chances}번 중 {count}번)"),
    "of_options": ("({count} of {chances} options)", "(선택지 {chances}번 중 {count}번)"),
    "of_branches": ("({count} of {chances} branches)", "(분기 {chances}번 중 {count}번)"),
    "of_runs": ("({count} of {chances} runs)", "(실행 {chances}번 중 {count}번)"),
    "of_chances": ("({count} of {chances} chances)", "(기회 {chances}번 중 {count}번)"),
}
