"""Functions that return a new board; "S" marks the shark, and directions are in a list by fish."""

import copy

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]


def moved(old):
    new = copy.deepcopy(old)
    for n in range(1, 17):
        spots = [(r, c) for r in range(4) for c in range(4) if new[r][c] == n]
        if not spots:
            continue
        r, c = spots[0]
        for i in range(8):
            d = (ways[n] + i) % 8
            nr, nc = r + dr[d], c + dc[d]
            if 0 <= nr < 4 and 0 <= nc < 4 and new[nr][nc] != "S":
                # bug fish_move: if 0 <= nr < 4 and 0 <= nc < 4 and new[nr][nc] != "s":
                new[r][c], new[nr][nc] = new[nr][nc], n
                # bug fish_move: new[r][c], new[nr][nc] = old[nr][nc], n
                ways[n] = d
                break
    return new
    # bug restore/fish_move: return old


def search(sea, ways, r, c, total):
    global best
    sea = copy.deepcopy(sea)
    n = sea[r][c]
    sea[r][c] = "S"
    total += n
    # bug score: pass
    best = max(best, total)
    d = ways[n]
    sea = moved(sea)
    sea[r][c] = 0
    # bug shark_move: pass
    saved = ways[:]
    for k in (1, 2, 3):
        nr, nc = r + dr[d] * k, c + dc[d] * k
        # bug shark_move: nr, nc = r + dc[d] * k, c + dr[d] * k
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc] not in (0, "S"):
            search(sea, ways, nr, nc, total)
            ways[:] = saved
            # bug restore: ways = saved[:]


sea, ways, best = [], [0] * 17, 0
for _ in range(4):
    row = list(map(int, input().split()))
    sea.append(row[::2])
    for i in range(0, 8, 2):
        ways[row[i]] = row[i + 1] - 1
search(sea, ways, 0, 0, 0)
print(best)
