"""Global grids of numbers and directions, restored cell by cell; the shark is -1; directions from 1."""

import sys

# [fish_move]
STEP = [None, (-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def swim(k):
    for r in range(4):
        for c in range(4):
            if num[r][c] != k:
                continue
            while True:
                nr, nc = r + STEP[way[r][c]][0], c + STEP[way[r][c]][1]
                if nr >= 0 and nr <= 3 and nc >= 0 and nc <= 3 and num[nr][nc] != -1:
                    num[r][c], num[nr][nc] = num[nr][nc], num[r][c]
                    way[r][c], way[nr][nc] = way[nr][nc], way[r][c]
                    return
                way[r][c] = way[r][c] % 8 + 1


def hunt(r, c):
    # [none]
    meal = num[r][c]
    num[r][c] = -1
    for k in range(1, 17):
        swim(k)
    num[r][c] = 0
    # [restore]
    old_num = [row[:] for row in num]
    old_way = [row[:] for row in way]
    # [score]
    gain = 0
    # [shark_move]
    dr, dc = STEP[way[r][c]]
    for far in (1, 2, 3):
        nr, nc = r + dr * far, c + dc * far
        if 0 <= nr < 4 and 0 <= nc < 4 and num[nr][nc] > 0:
            # [none]
            later = hunt(nr, nc)
            # [score]
            gain = max(gain, later)
            # [restore]
            for i in range(4):
                for j in range(4):
                    num[i][j] = old_num[i][j]
                    way[i][j] = old_way[i][j]
    # [score]
    return meal + gain


# [setup]
num, way = [], []
for _ in range(4):
    line = list(map(int, sys.stdin.readline().split()))
    num.append(line[0::2])
    way.append(line[1::2])
# [none]
print(hunt(0, 0))
