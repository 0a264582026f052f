"""Each cell is a list of the fish in it; a dict of dicts, with the shark as fish 0."""

import sys
from copy import deepcopy

directions = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


# bug fish_move: directions = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (-1, 1), (0, 1)]
def move(space, info):
    for num in sorted(info):
        # bug fish_move: for num in list(info):
        if num == 0:
            continue
        (r, c), d = info[num]["pos"], info[num]["dir"]
        while True:
            nr, nc = r + directions[d][0], c + directions[d][1]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != info[0]["pos"]:
                break
            d = (d + 1) % 8
            # bug fish_move: d = d + 1 % 8
        if space[nr][nc]:
            info[space[nr][nc][0]]["pos"] = (r, c)
            # bug fish_move: info[space[nr][nc][0]] = {'pos': (r, c), 'dir': d}
        space[r][c], space[nr][nc] = space[nr][nc], space[r][c]
        info[num] = {"pos": (nr, nc), "dir": d}
        # bug fish_move: info[num]['pos'] = (nr, nc)
        # bug fish_move: info[num]['dir'] = d


def eat(space, info, r, c):
    num = space[r][c].pop()
    info[0] = info.pop(num)
    # bug setup/shark_move: info[0] = info[num]
    return num


def search(space, info, total):
    move(space, info)
    r, c = info[0]["pos"]
    dr, dc = directions[info[0]["dir"]]
    out = total
    # bug score: out = 0 if total > 30 else total
    for _ in range(3):
        r, c = r + dr, c + dc
        # bug shark_move: r, c = r + dr * (_ + 1), c + dc * (_ + 1)
        if 0 <= r < 4 and 0 <= c < 4 and space[r][c]:
            s, i = deepcopy(space), deepcopy(info)
            # bug restore: s, i = deepcopy(space), dict(info)
            # bug restore: s, i = [x[:] for x in space], deepcopy(info)
            # bug restore: s, i = space, info
            got = eat(s, i, r, c)
            # bug shark_move/restore: got = eat(space, info, r, c)
            out = max(out, search(s, i, total + got))
            # bug score: out = search(s, i, total + got)
            # bug score: out = max(out, search(s, i, out + got))
    return out


space = [[[] for _ in range(4)] for _ in range(4)]
info = {}
for r in range(4):
    v = [int(x) for x in sys.stdin.readline().split()]
    for c in range(4):
        space[r][c].append(v[c * 2])
        info[v[c * 2]] = {"pos": (r, c), "dir": v[c * 2 + 1] - 1}
        # bug setup: info[v[c * 2]] = {'pos': (r, c), 'dir': v[c + 1] % 8}
print(search(space, info, eat(space, info, 0, 0)))
