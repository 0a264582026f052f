# A grid, a list of positions and a list of directions, with a set of the eaten.
dr = (0, -1, -1, 0, 1, 1, 1, 0, -1)
dc = (0, 0, -1, -1, -1, 0, 1, 1, 1)


def simulate(sea, pos, face, eaten, sr, sc):
    for fish in range(1, 17):
        # bug fish_move: for fish in range(16):
        if fish in eaten:
            continue
        r, c = pos[fish]
        nr, nc = r + dr[face[fish]], c + dc[face[fish]]
        while not (0 <= nr < 4 and 0 <= nc < 4) or (nr == sr and nc == sc):
            face[fish] += 1
            if face[fish] > 8:
                # bug fish_move: if face[fish] >= 8:
                face[fish] = 1
            nr, nc = r + dr[face[fish]], c + dc[face[fish]]
        other = sea[nr][nc]
        sea[nr][nc], sea[r][c] = fish, other
        pos[other] = (r, c)
        # bug fish_move: pos[other] = (nr, nc)
        pos[fish] = (nr, nc)


def dfs(sea, pos, face, eaten, r, c):
    prey = sea[r][c]
    sea[r][c] = 0
    eaten = eaten | {prey}
    # bug restore: eaten.add(prey)
    scores.append(sum(eaten))
    # bug score: scores.append(len(eaten))
    simulate(sea, pos, face, eaten, r, c)
    for dist in range(1, 4):
        nr, nc = r + dist * dr[face[prey]], c + dist * dc[face[prey]]
        if nr < 0 or nc < 0 or nr >= 4 or nc >= 4:
            # bug shark_move: if nr >= 4 or nc >= 4:
            return
        if sea[nr][nc]:
            dfs([row[:] for row in sea], pos[:], face[:], eaten, nr, nc)
            # bug restore: dfs([row[:] for row in sea], pos[:], face, eaten, nr, nc)


sea = [[0] * 4 for _ in range(4)]
# bug setup: sea = [[0] * 4] * 4
pos, face, scores = [None] * 17, [0] * 17, []
for i in range(4):
    values = list(map(int, input().split()))
    for j in range(4):
        sea[i][j] = values[2 * j]
        pos[sea[i][j]] = (i, j)
        face[sea[i][j]] = values[2 * j + 1]
dfs(sea, pos, face, set(), 0, 0)
print(max(scores))
