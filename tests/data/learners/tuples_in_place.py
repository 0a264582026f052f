"""A grid of tuples that each round copies; the meal is undone by hand."""

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]
graph = [[] for _ in range(4)]
for i in range(4):
    t = list(map(int, input().split()))
    for j in range(4):
        graph[i].append((t[2 * j], t[2 * j + 1] - 1))


def swim(g, shark):
    g = [r[:] for r in g]
    order = sorted(g[i][j][0] for i in range(4) for j in range(4) if g[i][j])
    # bug fish_move: order = [g[i][j][0] for i in range(4) for j in range(4) if g[i][j]]
    where = {g[i][j][0]: (i, j) for i in range(4) for j in range(4) if g[i][j]}
    for n in order:
        x, y = where[n]
        d = g[x][y][1]
        cnt = 0
        while cnt < 8:
            nx, ny = x + dx[d], y + dy[d]
            if -1 < nx < 4 and -1 < ny < 4 and [nx, ny] != shark[:2]:
                # bug fish_move: if -1 < nx < 4 and -1 < ny < 4 and [nx, ny] != shark:
                if g[nx][ny]:
                    where[g[nx][ny][0]] = (x, y)
                    # bug fish_move: pass
                g[x][y] = g[nx][ny]
                # bug fish_move: g[x][y] = g[nx][ny] or g[x][y]
                g[nx][ny] = (n, d)
                break
            d = (d + 1) % 8
            cnt += 1
            # bug fish_move: cnt += 2
    return g


best = 0


def back(g, shark, total):
    global best
    g = swim(g, shark)
    # bug fish_move: swim(g, shark)
    x, y, d = shark
    cand = []
    while True:
        x += dx[d]
        y += dy[d]
        if not (0 <= x < 4 and 0 <= y < 4):
            # bug shark_move: if not (0 <= x < 4 and 0 <= y < 4) or not g[x][y]:
            # bug shark_move: if not (0 < x < 4 and 0 < y < 4):
            break
        if g[x][y]:
            cand.append((x, y))
    if not cand:
        # bug score: if not cand and any(map(any, g)):
        best = max(best, total)
        return
    for x, y in cand:
        # bug shark_move: for x, y in [max(cand, key=lambda p: g[p[0]][p[1]])]:
        keep = g[x][y]
        g[x][y] = None
        back(g, [x, y, keep[1]], total + keep[0])
        # bug shark_move: back(g, [x, y, d], total + keep[0])
        # bug score: back(g, [x, y, keep[1]], total + keep[1])
        g[x][y] = keep
        # bug restore: pass
        # bug restore: g[x][y] = (keep[0], d)


n, d = graph[0][0]
graph[0][0] = None
# bug setup: pass
back(graph, [0, 0, d], n)
# bug setup/shark_move: back(graph, [0, 0, d - 1], n)
print(best)
