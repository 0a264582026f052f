"""A sorted list of fish objects beside a grid; fish from 0."""

import copy
import sys


class Fish:
    def __init__(self, num, y, x, d):
        self.num = num
        self.y = y
        self.x = x
        self.d = d
        self.alive = True


DY = (-1, -1, 0, 1, 1, 1, 0, -1)
DX = (0, -1, -1, -1, 0, 1, 1, 1)


def inside(y, x):
    return 0 <= y < 4 and 0 <= x < 4


def solve(board, fishes, sy, sx):
    cb = [row[:] for row in board]
    # bug restore: cb = board
    cf = copy.deepcopy(fishes)
    # bug restore: cf = fishes[:]
    target = cf[cb[sy][sx]]
    target.alive = False
    # bug setup/shark_move: pass
    cb[sy][sx] = -1
    for f in cf:
        # bug fish_move: for f in cf[1:]:
        # bug fish_move: for f in reversed(cf):
        if not f.alive:
            continue
            # bug fish_move: break
        for t in range(8):
            nd = (f.d + t) % 8
            # bug fish_move: nd = f.d = (f.d + t) % 8
            # bug fish_move: nd = (f.d + t + 1) % 8
            ny, nx = f.y + DY[nd], f.x + DX[nd]
            if not inside(ny, nx) or (ny, nx) == (sy, sx):
                # bug fish_move: if not inside(ny, nx) or [ny, nx] == (sy, sx):
                continue
            o = cb[ny][nx]
            if o != -1:
                # bug fish_move: if o > 0:
                # bug fish_move: if True:
                cf[o].y, cf[o].x = f.y, f.x
                # bug fish_move: cf[o].y, cf[o].x = f.x, f.y
            cb[f.y][f.x], cb[ny][nx] = o, f.num
            f.y, f.x, f.d = ny, nx, nd
            # bug fish_move: f.y, f.x = ny, nx
            break
    res = [0]
    # bug score/shark_move: res = []
    for step in range(1, 4):
        ny, nx = sy + DY[target.d] * step, sx + DX[target.d] * step
        # bug shark_move: ny, nx = sy + DY[f.d] * step, sx + DX[f.d] * step
        if inside(ny, nx) and cb[ny][nx] != -1:
            # bug shark_move: if inside(ny, nx) and cb[ny][nx] > 0:
            # bug shark_move: if inside(ny, nx) and board[ny][nx] != -1:
            res.append(solve(cb, cf, ny, nx))
            # bug restore/shark_move: res.append(solve(board, fishes, ny, nx))
    return max(res) + target.num + 1
    # bug score: return max(res) + target.num
    # bug score: return sum(res) + target.num + 1


def main():
    board = [[0] * 4 for _ in range(4)]
    # bug setup: board = [[0] * 4] * 4
    fishes = []
    for y in range(4):
        row = list(map(int, sys.stdin.readline().split()))
        for x in range(4):
            board[y][x] = row[2 * x] - 1
            fishes.append(Fish(row[2 * x] - 1, y, x, row[2 * x + 1] - 1))
            # bug setup: fishes.append(Fish(row[2 * x] - 1, x, y, row[2 * x + 1] - 1))
    fishes.sort(key=lambda f: f.num)
    # bug setup/fish_move: pass
    print(solve(board, fishes, 0, 0))


if __name__ == "__main__":
    main()
