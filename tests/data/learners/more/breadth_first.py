# A queue of states, each a dict from a fish to [row, column, direction].
import sys
from collections import deque

MOVE = {1: (-1, 0), 2: (-1, -1), 3: (0, -1), 4: (1, -1), 5: (1, 0), 6: (1, 1), 7: (0, 1), 8: (-1, 1)}


def fish_at(fishes, r, c):
    for num, (fr, fc, _) in fishes.items():
        if fr == r and fc == c:
            return num
    return 0


def move_fishes(fishes, shark_r, shark_c):
    for num in sorted(fishes):
        # bug fish_move: for num in fishes:
        r, c, d = fishes[num]
        while True:
            nr, nc = r + MOVE[d][0], c + MOVE[d][1]
            if 0 <= nr < 4 and 0 <= nc < 4 and [nr, nc] != [shark_r, shark_c]:
                # bug fish_move: if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (0, 0):
                break
            d = 1 if d == 8 else d + 1
            # bug fish_move: d = (d + 1) % 8
        other = fish_at(fishes, nr, nc)
        if other:
            fishes[other][0], fishes[other][1] = r, c
            # bug fish_move: fishes[other] = fishes[num]
        fishes[num] = [nr, nc, d]


def solution(start):
    best = 0
    q = deque([(start, 0, 0, 0)])
    while q:
        fishes, r, c, eaten = q.popleft()
        fishes = {num: info[:] for num, info in fishes.items()}
        # bug restore: fishes = fishes.copy()
        prey = fish_at(fishes, r, c)
        d = fishes.pop(prey)[2]
        eaten += prey
        best = max(best, eaten)
        move_fishes(fishes, r, c)
        for step in (1, 2, 3):
            nr, nc = r + MOVE[d][0] * step, c + MOVE[d][1] * step
            # bug shark_move: nr, nc = (r + MOVE[d][0]) * step, (c + MOVE[d][1]) * step
            if fish_at(fishes, nr, nc):
                q.append((fishes, nr, nc, eaten))
                # bug shark_move: q.append((fishes, nr, nc, eaten))\nbreak
    return best
    # bug score: return eaten


first = {}
for r in range(4):
    row = list(map(int, sys.stdin.readline().split()))
    for c in range(4):
        first[row[c * 2]] = [r, c, row[c * 2 + 1]]
print(solution(first))
