# A grid of [number, direction] or None, and a shark that is a list of its own.
import sys
from copy import deepcopy

read = sys.stdin.readline
delta = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]
# bug fish_move: delta = [(-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1)]


def locate(graph, target):
    for i in range(4):
        for j in range(4):
            if graph[i][j] and graph[i][j][0] == target:
                # bug fish_move: if graph[i][j] and graph[i][j][1] == target:
                return i, j
    return None


def fish_turn(graph, shark):
    for target in range(1, 17):
        found = locate(graph, target)
        if found is None:
            continue
            # bug fish_move: break
        x, y = found
        for _ in range(8):
            nx, ny = x + delta[graph[x][y][1]][0], y + delta[graph[x][y][1]][1]
            if -1 < nx < 4 and -1 < ny < 4 and [nx, ny] != shark[:2]:
                # bug fish_move: if -1 < nx < 4 and -1 < ny < 4 and graph[nx][ny]:
                graph[x][y], graph[nx][ny] = graph[nx][ny], graph[x][y]
                # bug fish_move: graph[nx][ny], graph[x][y] = graph[x][y], None
                break
            graph[x][y][1] = (graph[x][y][1] + 1) % 8


def backtrack(graph, shark, point):
    fish_turn(graph, shark)
    result = point
    x, y, d = shark
    for _ in range(3):
        x += delta[d][0]
        y += delta[d][1]
        if -1 < x < 4 and -1 < y < 4 and graph[x][y]:
            temp = deepcopy(graph)
            # bug restore: temp = [line[:] for line in graph]
            size, nd = temp[x][y]
            temp[x][y] = None
            result = max(result, backtrack(temp, [x, y, nd], point + size))
            # bug shark_move: result = max(result, backtrack(temp, [x, y, d], point + size))
    return result


graph = []
for _ in range(4):
    a = list(map(int, read().split()))
    graph.append([[a[k], a[k + 1] - 1] for k in range(0, 8, 2)])
size, d = graph[0][0]
graph[0][0] = None
print(backtrack(graph, [0, 0, d], size))
# bug score: print(backtrack(graph, [0, 0, d], 0))
