# One grid of numbers and one of directions, copied on entry; the shark is 17.
import copy

dy = [-1, -1, 0, 1, 1, 1, 0, -1]
dx = [0, -1, -1, -1, 0, 1, 1, 1]
# bug fish_move: dx = [0, 1, 1, 1, 0, -1, -1, -1]


def where(nums, k):
    for i in range(4):
        if k in nums[i]:
            return i, nums[i].index(k)
    return -1, -1


def swim(nums, dirs):
    for k in range(1, 17):
        y, x = where(nums, k)
        if y == -1:
            # bug fish_move: if y <= 0:
            continue
        for t in range(8):
            nd = (dirs[y][x] + t) % 8
            # bug fish_move: nd = (dirs[y][x] - t) % 8
            ny, nx = y + dy[nd], x + dx[nd]
            if ny not in range(4) or nx not in range(4) or nums[ny][nx] == 17:
                continue
            nums[y][x], nums[ny][nx] = nums[ny][nx], k
            dirs[y][x], dirs[ny][nx] = dirs[ny][nx], nd
            # bug fish_move: dirs[ny][nx] = nd
            # bug fish_move: dirs[y][x], dirs[ny][nx] = dirs[ny][nx], dirs[y][x]
            break


def hunt(nums, dirs, y, x, score):
    global answer
    nums, dirs = copy.deepcopy(nums), copy.deepcopy(dirs)
    # bug restore: nums = copy.deepcopy(nums)
    score += nums[y][x]
    nums[y][x] = 17
    swim(nums, dirs)
    d = dirs[y][x]
    nums[y][x] = 0
    moved = False
    while 0 <= y + dy[d] < 4 and 0 <= x + dx[d] < 4:
        y, x = y + dy[d], x + dx[d]
        if nums[y][x] != 0:
            moved = True
            hunt(nums, dirs, y, x, score)
            # bug score: hunt(nums, dirs, y, x, score + nums[y][x])
    if not moved and score > answer:
        answer = score


nums, dirs, answer = [], [], 0
for _ in range(4):
    info = list(map(int, input().split()))
    nums.append([info[i] for i in range(0, 8, 2)])
    dirs.append([info[i] - 1 for i in range(1, 8, 2)])
    # bug setup: dirs.append([info[i] for i in range(1, 8, 2)])
hunt(nums, dirs, 0, 0, 0)
print(answer)
