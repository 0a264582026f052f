"""Flat lists; fish from 0 and empty as -1; the farthest option first; prunes with an upper bound."""

import sys

# [fish_move]
OFFSETS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def shuffle(ids, dirs, shark):
    for f in range(16):
        if f not in ids:
            continue
        at = ids.index(f)
        for turn in range(8):
            d = (dirs[at] + turn) % 8
            y, x = at // 4 + OFFSETS[d][0], at % 4 + OFFSETS[d][1]
            if y < 0 or y > 3 or x < 0 or x > 3 or y * 4 + x == shark:
                continue
            to = y * 4 + x
            ids[at], ids[to] = ids[to], f
            dirs[at] = dirs[to]
            dirs[to] = d
            break


def go(ids, dirs, shark, total):
    global best
    # [restore]
    ids = ids[:]
    dirs = dirs[:]
    # [score]
    total += ids[shark] + 1
    best = max(best, total)
    # [none]
    ids[shark] = -1
    if total + sum(f + 1 for f in ids) <= best:
        return
    shuffle(ids, dirs, shark)
    # [shark_move]
    for k in range(3, 0, -1):
        y, x = shark // 4 + OFFSETS[dirs[shark]][0] * k, shark % 4 + OFFSETS[dirs[shark]][1] * k
        if 0 <= y < 4 and 0 <= x < 4 and ids[y * 4 + x] >= 0:
            go(ids, dirs, y * 4 + x, total)


# [none]
best = 0
raw = [int(word) for word in sys.stdin.read().split()]
# [setup]
numbers = [n - 1 for n in raw[0::2]]
headings = [d - 1 for d in raw[1::2]]
# [none]
go(numbers, headings, 0, 0)
print(best)
