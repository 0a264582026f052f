"""6×6 with a border; directions by fish; an undo log instead of copies; skips rounds that cannot matter."""

WALL, SHARK = 99, 17
# [fish_move]
dr = (-1, -1, 0, 1, 1, 1, 0, -1)
dc = (0, -1, -1, -1, 0, 1, 1, 1)


# [none]
def swap(r, c, nr, nc):
    field[r][c], field[nr][nc] = field[nr][nc], field[r][c]


# [fish_move]
def play_round(log):
    for n in range(1, 17):
        spots = [(r, c) for r in range(1, 5) for c in range(1, 5) if field[r][c] == n]
        if not spots:
            continue
        r, c = spots[0]
        d = facing[n]
        while field[r + dr[d]][c + dc[d]] > 16:
            d = (d + 1) % 8
        # [none]
        log.append((n, facing[n], r, c, r + dr[d], c + dc[d]))
        # [fish_move]
        facing[n] = d
        swap(r, c, r + dr[d], c + dc[d])


def search(r, c, total):
    global record
    # [none]
    n = field[r][c]
    d = facing[n]
    # [score]
    total += n
    record = max(record, total)
    # [none]
    if field[r + dr[d]][c + dc[d]] == WALL:
        return
    field[r][c] = SHARK
    log = []
    play_round(log)
    field[r][c] = 0
    # [shark_move]
    nr, nc = r + dr[d], c + dc[d]
    while field[nr][nc] != WALL:
        if field[nr][nc] > 0:
            search(nr, nc, total)
        nr, nc = nr + dr[d], nc + dc[d]
    # [restore]
    for fish, old, a, b, x, y in reversed(log):
        facing[fish] = old
        swap(a, b, x, y)
    field[r][c] = n


# [none]
field = [[WALL] * 6 for _ in range(6)]
facing = [0] * 17
record = 0
# [setup]
for i in range(1, 5):
    line = list(map(int, input().split()))
    for j in range(4):
        field[i][j + 1] = line[2 * j]
        facing[line[2 * j]] = line[2 * j + 1] - 1
# [none]
search(1, 1, 0)
print(record)
