dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]


def move(number, shark):
    for r in range(4):
        for c in range(4):
            if sea[r][c][0] == number:
                for turns in range(8):
                    d = (sea[r][c][1] + turns) % 8
                    nr, nc = r + dr[d], c + dc[d]
                    if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != shark:
                        sea[r][c], sea[nr][nc] = sea[nr][nc], (number, d)
                        return


def move_all(shark):
    for number in range(1, 17):
        move(number, shark)


def search(sea, r, c):
    meal, d = sea[r][c]
    sea[r][c] = (0, 0)
    move_all((r, c))
    best = 0
    for k in range(1, 4):
        nr, nc = r + dr[d] * k, c + dc[d] * k
        if 0 <= nr < 4 and 0 <= nc < 4 and sea[nr][nc][0] > 0:
            best = max(best, search([row[:] for row in sea], nr, nc))
    return meal + best


sea = []
for _ in range(4):
    line = list(map(int, input().split()))
    sea.append([(line[2 * j], line[2 * j + 1] - 1) for j in range(4)])
print(search(sea, 0, 0))
