"""The round is a queue of numbers; empty is [] and the shark is 100."""

from collections import deque
from copy import deepcopy

dxy = [[-1, 0], [-1, -1], [0, -1], [1, -1], [1, 0], [1, 1], [0, 1], [-1, 1]]


def check(x, y):
    return 0 <= x < 4 and 0 <= y < 4


def get_order(arr):
    order = []
    for x in range(4):
        for y in range(4):
            if arr[x][y] and arr[x][y][0] != 100:
                # bug fish_move: if arr[x][y]:
                order.append(arr[x][y][0])
    order.sort()
    # bug fish_move: order.reverse()
    return deque(order)


def move(arr):
    order = get_order(arr)
    while order:
        # bug fish_move: while len(order) > 1:
        now = order.popleft()
        x, y = next((i, j) for i in range(4) for j in range(4) if arr[i][j] and arr[i][j][0] == now)
        d = arr[x][y][1]
        for i in range(d, d + 8):
            # bug fish_move: for i in range(d, 8):
            nx, ny = x + dxy[i % 8][0], y + dxy[i % 8][1]
            if not check(nx, ny):
                continue
                # bug fish_move: break
            if not arr[nx][ny]:
                arr[nx][ny], arr[x][y] = [now, i % 8], []
                # bug fish_move: arr[nx][ny], arr[x][y] = [now, d], []
                # bug fish_move: arr[nx][ny], arr[x][y] = [now, i], []
                # bug fish_move: arr[nx][ny] = [now, i % 8]
                break
            if arr[nx][ny][0] != 100:
                arr[nx][ny], arr[x][y] = [now, i % 8], arr[nx][ny]
                break


def dfs(arr, x, y, cnt):
    move(arr)
    d = arr[x][y][1]
    targets = [(x + dxy[d][0] * i, y + dxy[d][1] * i) for i in range(1, 4)]
    # bug shark_move: targets = [(x + dxy[d][0] * i, y + dxy[d][1] * i) for i in range(1, 3)]
    targets = [(a, b) for a, b in targets if check(a, b) and arr[a][b]]
    if not targets:
        return cnt
        # bug score: return cnt - 1
    totals = []
    for a, b in targets:
        # bug shark_move: for a, b in targets[::2]:
        temp = deepcopy(arr)
        # bug restore: temp = [row[:] for row in arr]
        # bug restore: temp = arr[:]
        size = temp[a][b][0]
        temp[a][b][0] = 100
        # bug shark_move: temp[a][b] = temp[x][y]
        temp[x][y] = []
        # bug shark_move: temp[x][y][0] = size
        totals.append(dfs(temp, a, b, cnt + size))
        # bug shark_move: totals.append(dfs(temp, x, y, cnt + size))
        # bug score: cnt += size\ntotals.append(dfs(temp, a, b, cnt))
    return max(totals)
    # bug score: return min(totals)


arr = []
for _ in range(4):
    it = iter(map(int, input().split()))
    arr.append([[a, b - 1] for a, b in zip(it, it, strict=True)])
    # bug setup: arr.append([[b, a - 1] for a, b in zip(it, it)])
    # bug setup: arr.insert(0, [[a, b - 1] for a, b in zip(it, it)])
start = arr[0][0][0]
arr[0][0][0] = 100
# bug setup: arr[0][0] = [100, 0]
print(dfs(arr, 0, 0, start))
