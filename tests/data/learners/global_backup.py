"""A global grid and table, backed up before the branches; directions from 1."""

import sys
from copy import deepcopy

input = sys.stdin.readline
dr = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, 0, -1, -1, -1, 0, 1, 1, 1]


def fish_move():
    for n in range(1, 17):
        if not fish[n]:
            continue
        r, c, d = fish[n]
        for _ in range(8):
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc] != -1:
                # bug fish_move: if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc] > 0:
                if sea[nr][nc] == 0:
                    sea[r][c] = 0
                    # bug fish_move: pass
                else:
                    o = sea[nr][nc]
                    sea[r][c] = o
                    fish[o] = [r, c, fish[o][2]]
                    # bug fish_move: fish[o] = [r, c, d]
                    # bug fish_move: pass
                sea[nr][nc] = n
                fish[n] = [nr, nc, d]
                # bug fish_move: fish[n] = [nr, nc, fish[n][2]]
                break
            d = d % 8 + 1
            # bug fish_move: d = (d + 1) % 8
            # bug fish_move: d += 1


def dfs(r, c, d, s):
    global ans, sea, fish
    # bug restore: global ans, sea, fish, t_sea, t_fish
    ans = max(ans, s)
    fish_move()
    t_sea, t_fish = deepcopy(sea), deepcopy(fish)
    # bug restore: t_sea, t_fish = sea[:], fish[:]
    for k in range(1, 4):
        # bug shark_move: for k in range(1, 3):
        nr, nc = r + dr[d] * k, c + dc[d] * k
        if nr < 0 or nr > 3 or nc < 0 or nc > 3:
            # bug shark_move: if nr > 3 or nc > 3:
            break
        if sea[nr][nc] == 0:
            continue
            # bug shark_move: break
        n = sea[nr][nc]
        nd = fish[n][2]
        # bug shark_move: nd = d
        sea[r][c] = 0
        # bug shark_move: pass
        # bug shark_move: sea[nr - dr[d]][nc - dc[d]] = 0
        sea[nr][nc] = -1
        # bug shark_move/fish_move: sea[nr][nc] = 0
        fish[n] = []
        # bug shark_move: pass
        dfs(nr, nc, nd, s + n)
        # bug score: dfs(nr, nc, nd, s + sea[nr][nc])
        # bug score: s += n\ndfs(nr, nc, nd, s)
        sea, fish = deepcopy(t_sea), deepcopy(t_fish)
        # bug restore: sea, fish = t_sea, t_fish
        # bug restore: sea = deepcopy(t_sea)
        # bug restore: fish = deepcopy(t_fish)
        # bug restore: sea[r][c] = -1\nsea[nr][nc] = n\nfish[n] = [nr, nc, nd]


sea = [[0] * 4 for _ in range(4)]
fish = [[] for _ in range(17)]
for i in range(4):
    line = list(map(int, input().split()))
    for j in range(0, 8, 2):
        sea[i][j // 2] = line[j]
        fish[line[j]] = [i, j // 2, line[j + 1]]
        # bug setup: fish[line[j]] = [i, j, line[j + 1]]
        # bug setup: fish[line[j]] = [i, j // 2, line[j + 1] - 1]
first = sea[0][0]
d = fish[first][2]
# bug setup/shark_move: d = fish[first][2] % 8
fish[first] = []
# bug setup: pass
sea[0][0] = -1
# bug setup/fish_move: sea[0][0] = 0
ans = 0
dfs(0, 0, d, first)
# bug score: dfs(0, 0, d, 0)
print(ans)
