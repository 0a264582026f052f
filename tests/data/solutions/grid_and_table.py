"""A 1-based 5×5 grid beside a table of [row, column, direction, alive]; both are copied."""

import copy

# [fish_move]
DY = [0, -1, -1, 0, 1, 1, 1, 0, -1]
DX = [0, 0, -1, -1, -1, 0, 1, 1, 1]


def move(area, info):
    for i in range(1, 17):
        y, x, d, alive = info[i]
        if not alive:
            continue
        for _ in range(8):
            ny, nx = y + DY[d], x + DX[d]
            if 1 <= ny <= 4 and 1 <= nx <= 4 and area[ny][nx] != -1:
                other = area[ny][nx]
                if other != 0:
                    info[other][0] = y
                    info[other][1] = x
                area[y][x] = other
                area[ny][nx] = i
                info[i] = [ny, nx, d, True]
                break
            d += 1
            if d > 8:
                d = 1


def solve(area, info, y, x, score):
    # [restore]
    area = copy.deepcopy(area)
    info = copy.deepcopy(info)
    # [none]
    n = area[y][x]
    info[n][3] = False
    area[y][x] = -1
    move(area, info)
    area[y][x] = 0
    # [score]
    results.append(score + n)
    # [shark_move]
    d = info[n][2]
    for k in range(1, 4):
        ny, nx = y + DY[d] * k, x + DX[d] * k
        if ny < 1 or ny > 4 or nx < 1 or nx > 4:
            return
        if area[ny][nx] != 0:
            # [none]
            solve(area, info, ny, nx, score + n)


grid = [[0] * 5 for _ in range(5)]
table = [None] * 17
results = []
# [setup]
for row in range(1, 5):
    values = list(map(int, input().split()))
    for col in range(1, 5):
        grid[row][col] = values[2 * col - 2]
        table[values[2 * col - 2]] = [row, col, values[2 * col - 1], True]
# [none]
solve(grid, table, 1, 1, 0)
print(max(results))
