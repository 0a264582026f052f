"""4×4 of [number, direction]; a deep copy for each call; a global maximum."""

import copy

# [fish_move]
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]


def move_all(sea, sx, sy):
    for fish in range(1, 17):
        x, y = -1, -1
        for i in range(4):
            for j in range(4):
                if sea[i][j][0] == fish:
                    x, y = i, j
        if x == -1:
            continue
        d = sea[x][y][1]
        for i in range(8):
            nd = (d + i) % 8
            nx, ny = x + dx[nd], y + dy[nd]
            if 0 <= nx < 4 and 0 <= ny < 4 and not (nx == sx and ny == sy):
                sea[x][y][1] = nd
                sea[x][y], sea[nx][ny] = sea[nx][ny], sea[x][y]
                break


def dfs(sx, sy, total, sea):
    global best
    # [score]
    total += sea[sx][sy][0]
    best = max(best, total)
    # [none]
    sea[sx][sy][0] = 0
    move_all(sea, sx, sy)
    # [shark_move]
    d = sea[sx][sy][1]
    for step in range(1, 4):
        nx, ny = sx + dx[d] * step, sy + dy[d] * step
        if not (0 <= nx < 4 and 0 <= ny < 4):
            break
        if sea[nx][ny][0] == 0:
            continue
        # [restore]
        branch = copy.deepcopy(sea)
        # [none]
        dfs(nx, ny, total, branch)


best = 0
# [setup]
start = [[None] * 4 for _ in range(4)]
for r in range(4):
    data = list(map(int, input().split()))
    for c in range(4):
        start[r][c] = [data[2 * c], data[2 * c + 1] - 1]
# [none]
dfs(0, 0, 0, start)
print(best)
