"""A snapshot for each depth; directions by fish; the shark is 99."""

import copy

di = [-1, -1, 0, 1, 1, 1, 0, -1]
dj = [0, -1, -1, -1, 0, 1, 1, 1]


def move_fish(arr, dirs):
    for num in range(1, 17):
        pos = [(i, j) for i in range(4) for j in range(4) if arr[i][j] == num]
        if not pos:
            continue
        i, j = pos[0]
        for k in range(8):
            d = (dirs[num] + k) % 8
            ni, nj = i + di[d], j + dj[d]
            if 0 <= ni < 4 and 0 <= nj < 4 and arr[ni][nj] != 99:
                dirs[num] = d
                # bug fish_move: dirs[num] = dirs[num] + k + 1
                # bug fish_move: dirs[arr[ni][nj]] = d
                arr[i][j], arr[ni][nj] = arr[ni][nj], arr[i][j]
                # bug fish_move: arr[i][j] = arr[ni][nj]\narr[ni][nj] = arr[i][j]
                break


def dfs(si, sj, sd, score, depth):
    global ans, arr, dirs
    save[depth] = (copy.deepcopy(arr), dirs[:])
    # bug restore: save[depth] = (copy.deepcopy(arr), dirs)
    # bug restore: save[depth] = (list(arr), dirs[:])
    ans = max(ans, score)
    move_fish(arr, dirs)
    # bug restore: move_fish(arr, dirs)\nsave[depth] = (copy.deepcopy(arr), dirs[:])
    if not (0 <= si + di[sd] < 4 and 0 <= sj + dj[sd] < 4):
        arr, dirs = save[depth]
        # bug restore: pass
        return
    for m in range(1, 4):
        ni, nj = si + di[sd] * m, sj + dj[sd] * m
        if 0 <= ni < 4 and 0 <= nj < 4 and 1 <= arr[ni][nj] <= 16:
            # bug shark_move: if 0 <= ni < 4 and 0 <= nj < 4 and 1 <= arr[ni][nj] < 16:
            # bug shark_move: if 0 <= ni <= 4 and 0 <= nj <= 4 and 1 <= arr[ni][nj] <= 16:
            t = arr[ni][nj]
            arr[si][sj], arr[ni][nj] = 0, 99
            # bug shark_move: arr[si][sj], arr[ni][nj] = t, 99
            dfs(ni, nj, dirs[t], score + t, depth + 1)
            # bug restore: dfs(ni, nj, dirs[t], score + t, depth)
            arr[si][sj], arr[ni][nj] = 99, t
            # bug restore: arr[si][sj] = 99
            # bug restore: arr[si][sj], arr[ni][nj] = t, 99
    arr, dirs = save[depth]
    # bug restore: arr = save[depth][0]
    # bug restore: pass


arr = []
dirs = [0] * 17
save = [None] * 16
# bug restore: save = [None] * 15
for _ in range(4):
    a1, b1, a2, b2, a3, b3, a4, b4 = map(int, input().split())
    arr.append([a1, a2, a3, a4])
    # bug setup: arr.append([a1, a2, a4, a3])
    dirs[a1], dirs[a2], dirs[a3], dirs[a4] = b1 - 1, b2 - 1, b3 - 1, b4 - 1
    # bug setup: dirs[a1], dirs[a2], dirs[a3], dirs[a4] = b1 - 1, b2 - 1, b3 - 1, b4
ans = 0
t = arr[0][0]
arr[0][0] = 99
dfs(0, 0, dirs[t], t, 0)
# bug setup/shark_move: dfs(0, 0, dirs[arr[0][0] % 17], t, 0)
print(ans)
