"""Breadth first over two grids; the shark is a letter."""

import copy
from collections import deque

move = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}
# bug fish_move: move = {1:(-1,0),2:(-1,-1),3:(0,-1),4:(1,-1),5:(1,0),6:(1,1),7:(0,1),8:(1,1)}
nums, dirs = [], []
for _ in range(4):
    a = list(map(int, input().split()))
    nums.append(a[0::2])
    dirs.append(a[1::2])


def go(nums, dirs):
    for k in range(1, 17):
        done = False
        for y in range(4):
            for x in range(4):
                if nums[y][x] == k and not done:
                    # bug fish_move: if nums[y][x] == k:
                    done = True
                    while True:
                        ny, nx = y + move[dirs[y][x]][0], x + move[dirs[y][x]][1]
                        if ny in range(4) and nx in range(4) and nums[ny][nx] != "S":
                            break
                        dirs[y][x] = 1 if dirs[y][x] == 8 else dirs[y][x] + 1
                        # bug fish_move: dirs[y][x] = 8 if dirs[y][x] == 1 else dirs[y][x] - 1
                        # bug fish_move: dirs[y][x] = (dirs[y][x] + 1) % 8
                    nums[y][x], nums[ny][nx] = nums[ny][nx], nums[y][x]
                    dirs[y][x], dirs[ny][nx] = dirs[ny][nx], dirs[y][x]
                    # bug fish_move: pass
                    # bug fish_move: dirs[ny][nx] = dirs[y][x]
    return nums, dirs


q = deque([(0, 0, nums[0][0], nums, dirs)])
nums[0][0] = "S"
answer = []
while q:
    y, x, score, n, d = q.popleft()
    answer.append(score)
    n, d = go(n, d)
    sd = d[y][x]
    # bug shark_move: sd = dirs[0][0]
    for i in (1, 2, 3):
        ny, nx = y + move[sd][0] * i, x + move[sd][1] * i
        # bug shark_move: ny, nx = y + move[sd][0] * i, x + move[sd][1]
        if 0 <= ny < 4 and 0 <= nx < 4 and n[ny][nx]:
            n2 = copy.deepcopy(n)
            # bug restore: n2 = n[:]
            d2 = copy.deepcopy(d)
            # bug restore: d2 = d
            eat = n2[ny][nx]
            n2[y][x] = 0
            # bug shark_move: n[y][x] = 0
            # bug shark_move: n2[x][y] = 0
            n2[ny][nx] = "S"
            q.append((ny, nx, score + eat, n2, d2))
            # bug score: q.append((ny, nx, eat, n2, d2))
print(max(answer))
# bug score: print(answer[-1])
