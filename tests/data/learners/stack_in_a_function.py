"""An explicit stack and a nested function; two grids."""

import copy
import sys

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]


# bug fish_move: dc = [0, -1, -1, -1, 0, 1, 1, -1]
def inside(r, c):
    return 0 <= r < 4 and 0 <= c < 4


def solution(table):
    num = [[table[r][c * 2] for c in range(4)] for r in range(4)]
    # bug setup: num = [[table[r][c * 2] for r in range(4)] for c in range(4)]
    vec = [[table[r][c * 2 + 1] - 1 for c in range(4)] for r in range(4)]

    # bug setup: vec = [[table[r][c * 2 - 1] - 1 for c in range(4)] for r in range(4)]
    def step(num, vec, sr, sc):
        todo = sorted(n for row in num for n in row if n)
        # bug fish_move: todo = sorted((n for row in num for n in row if n), reverse=True)
        # bug fish_move: todo = sorted((n for row in num for n in row if n), key=str)
        for n in todo:
            r = next(i for i in range(4) if n in num[i])
            c = num[r].index(n)
            v = vec[r][c]
            while not inside(r + dr[v], c + dc[v]) or (r + dr[v], c + dc[v]) == (sr, sc):
                # bug fish_move: if not inside(r + dr[v], c + dc[v]) or (r + dr[v], c + dc[v]) == (sr, sc):
                # bug fish_move: while not inside(r + dr[v], c + dc[v]) or num[r + dr[v]][c + dc[v]] == 0:
                v = (v + 1) % 8
                # bug fish_move: v = (vec[r][c] + 1) % 8
            nr, nc = r + dr[v], c + dc[v]
            num[r][c], num[nr][nc] = num[nr][nc], n
            vec[r][c], vec[nr][nc] = vec[nr][nc], v
            # bug fish_move: vec[r][c], vec[nr][nc] = vec[nr][nc], vec[r][c]
            # bug fish_move: vec[r][c], vec[nr][nc] = v, vec[nr][nc]

    best = 0
    stack = [(num, vec, 0, 0, 0)]
    while stack:
        num, vec, r, c, got = stack.pop()
        num = copy.deepcopy(num)
        # bug restore: num = list(num)
        vec = copy.deepcopy(vec)
        # bug restore: vec = vec[:]
        got += num[r][c]
        # bug score: got = num[r][c]
        num[r][c] = 0
        best = max(best, got)
        # bug score: best = got
        step(num, vec, r, c)
        for k in range(1, 4):
            # bug shark_move: for k in range(3):
            # bug shark_move: for k in range(1, 4, 2):
            nr, nc = r + dr[vec[r][c]] * k, c + dc[vec[r][c]] * k
            # bug shark_move: nr, nc = r + dr[vec[r][c]] * k, c + dr[vec[r][c]] * k
            if not (0 <= nr < 4 and 0 <= nc < 4):
                break
            if num[nr][nc] > 0:
                # bug shark_move: if num[nr][nc] > 1:
                stack.append((num, vec, nr, nc, got))
                # bug shark_move: stack.append((num, vec, nc, nr, got))
    return best


print(solution([list(map(int, sys.stdin.readline().split())) for _ in range(4)]))
