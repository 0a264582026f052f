"""Dicts of positions and directions, and a list of the eaten."""

from copy import deepcopy

D = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def fish_moving(grid, loc, way, dead, shark):
    for i in range(1, 17):
        if i in dead:
            # bug fish_move: if i in dead[1:]:
            continue
        x, y = loc[i]
        for t in range(8):
            a, b = D[(way[i] + t) % 8]
            # bug fish_move: a, b = D[(way[i] - t) % 8]
            nx, ny = x + a, y + b
            if 0 <= nx < 4 and 0 <= ny < 4 and (nx, ny) != shark:
                way[i] = (way[i] + t) % 8
                # bug fish_move: way[i] = t
                # bug fish_move: way[i] %= 8
                j = grid[nx][ny]
                grid[x][y], grid[nx][ny] = j, i
                # bug fish_move: grid[nx][ny] = i
                loc[i], loc[j] = (nx, ny), (x, y)
                # bug fish_move: loc[i] = (nx, ny)
                # bug fish_move: loc[i], loc[j] = loc[j], loc[i]
                break


def shark_moving(grid, loc, way, dead):
    shark = loc[dead[-1]]
    fish_moving(grid, loc, way, dead, shark)
    a, b = D[way[dead[-1]]]
    # bug shark_move: a, b = D[way[dead[0]]]
    result.add(sum(dead))
    # bug score: result.add(sum(dead[:-1]))
    # bug score: result.add(sum(dead) + len(dead))
    for t in range(1, 4):
        nx, ny = shark[0] + a * t, shark[1] + b * t
        # bug shark_move: nx, ny = shark[0] + a, shark[1] + b
        if 0 <= nx < 4 and 0 <= ny < 4 and grid[nx][ny]:
            # bug shark_move: if -4 <= nx < 4 and -4 <= ny < 4 and grid[nx][ny]:
            g = deepcopy(grid)
            # bug restore: g = grid.copy()
            g[nx][ny] = 0
            # bug shark_move: g[ny][nx] = 0
            shark_moving(g, dict(loc), dict(way), [*dead, grid[nx][ny]])
            # bug restore: shark_moving(g, dict(loc), way, [*dead, grid[nx][ny]])
            # bug restore: shark_moving(g, loc, dict(way), [*dead, grid[nx][ny]])


grid, loc, way = [], {}, {}
for x in range(4):
    row = list(map(int, input().split()))
    grid.append(row[::2])
    # bug setup: grid.append(row[:4])
    for y in range(4):
        loc[row[2 * y]] = (x, y)
        # bug setup: loc[row[2 * y]] = (y, x)
        way[row[2 * y]] = row[2 * y + 1] - 1
        # bug setup: way[row[2 * y]] = row[2 * y + 1] % 8
result = set()
first = grid[0][0]
grid[0][0] = 0
# bug setup: grid[0][0] = first
shark_moving(grid, loc, way, [first])
print(max(result))
