"""x before y; a fish turns by recursion; the shark is 17."""

from copy import deepcopy

dx = [0, -1, -1, -1, 0, 1, 1, 1]
dy = [-1, -1, 0, 1, 1, 1, 0, -1]


def swap(m, x, y, nx, ny):
    tmp = m[y][x]
    m[y][x] = m[ny][nx]
    m[ny][nx] = tmp
    # bug fish_move: m[nx][ny] = tmp


def locate(m, n):
    for y in range(4):
        # bug fish_move: for y in range(3):
        for x in range(4):
            if m[y][x][0] == n:
                return x, y
                # bug fish_move: return y, x
    return -1, -1


def one(m, n):
    x, y = locate(m, n)
    if x == -1:
        # bug fish_move: if x <= 0:
        # bug fish_move: if False:
        return
    d = m[y][x][1] - 1
    nx, ny = x + dx[d], y + dy[d]
    if nx < 0 or ny < 0 or nx >= 4 or ny >= 4 or m[ny][nx][0] == 17:
        # bug fish_move: if nx < 0 or ny < 0 or nx >= 4 or ny >= 4:
        m[y][x][1] = m[y][x][1] % 8 + 1
        one(m, n)
        # bug fish_move: pass
    else:
        swap(m, x, y, nx, ny)


def shark(m, eaten):
    for n in range(1, 17):
        # bug fish_move: for n in range(16):
        # bug fish_move: for n in range(1, 18):
        one(m, n)
    x, y = locate(m, 17)
    d = m[y][x][1] - 1
    # bug shark_move: d = m[y][x][1] % 8
    scores.append(sum(eaten))
    # bug score: scores.append(sum(eaten[1:]))
    for i in range(1, 5):
        # bug shark_move: for i in range(2, 5):
        nx, ny = x + i * dx[d], y + i * dy[d]
        if 0 <= nx < 4 and 0 <= ny < 4 and m[ny][nx][0] > 0:
            new = deepcopy(m)
            # bug restore: new = [list(r) for r in m]
            n = new[ny][nx][0]
            new[ny][nx][0] = 17
            # bug shark_move: new[ny][nx] = [17, d + 1]
            new[y][x] = [0, 0]
            # bug shark_move: new[y][x] = [n, 1]
            shark(new, [*eaten, n])
            # bug score/restore: eaten.append(n)\nshark(new, eaten)
            # bug restore/shark_move: m = new\nshark(new, eaten + [n])


raw = [list(map(int, input().split())) for _ in range(4)]
m = [[raw[i][j : j + 2] for j in range(0, 8, 2)] for i in range(4)]
# bug setup: m = [[raw[i][j:j + 2] for j in range(4)] for i in range(4)]
scores = []
first = m[0][0][0]
m[0][0][0] = 17
shark(m, [first])
# bug score: shark(m, [m[0][0][0]])
print(max(scores))
