"""Tries to take a round back by moving the fish from 16 down to 1, each against its direction."""

dx = [-1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]


def find(n):
    return next(((x, y) for x in range(4) for y in range(4) if fish[x][y] == n), None)


def exchange(x, y, nx, ny):
    fish[x][y], fish[nx][ny] = fish[nx][ny], fish[x][y]
    way[x][y], way[nx][ny] = way[nx][ny], way[x][y]


def move(sx, sy):
    for n in range(1, 17):
        if not find(n):
            continue
        x, y = find(n)
        while True:
            nx, ny = x + dx[way[x][y]], y + dy[way[x][y]]
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != (sx, sy):
                break
            way[x][y] = (way[x][y] + 1) % 8
        exchange(x, y, nx, ny)


def revert():
    for n in range(16, 0, -1):
        if find(n):
            x, y = find(n)
            nx, ny = x - dx[way[x][y]], y - dy[way[x][y]]
            if 0 <= nx < 4 and 0 <= ny < 4:
                exchange(x, y, nx, ny)


def eat(x, y):
    n, d, best = fish[x][y], way[x][y], 0
    fish[x][y] = 0
    move(x, y)
    for k in range(1, 4):
        nx, ny = x + dx[d] * k, y + dy[d] * k
        if 0 <= nx < 4 and 0 <= ny < 4 and fish[nx][ny]:
            best = max(best, eat(nx, ny))
    revert()
    fish[x][y] = n
    return n + best


rows = [list(map(int, input().split())) for _ in range(4)]
fish = [row[::2] for row in rows]
way = [[d - 1 for d in row[1::2]] for row in rows]
print(eat(0, 0))
