from copy import deepcopy

dr = [-1, -1, 0, 1, 1, 1, 0, -1]
dc = [0, -1, -1, -1, 0, 1, 1, 1]


def search(sea, way, place, sr, sc):
    meal = sea[sr][sc]
    place[meal] = [-1, -1]
    for number in range(1, 17):
        r, c = place[number]
        if r == -1:
            continue
        while True:
            nr, nc = r + dr[way[number]], c + dc[way[number]]
            if 0 <= nr < 4 and 0 <= nc < 4 and (nr, nc) != (sr, sc):
                break
            way[number] = (way[number] + 1) % 8
        other = sea[nr][nc]
        place[number], place[other] = place[other], place[number]
        sea[r][c], sea[nr][nc] = other, number
    best = 0
    for k in range(1, 4):
        nr, nc = sr + dr[way[meal]] * k, sc + dc[way[meal]] * k
        if 0 <= nr < 4 and 0 <= nc < 4 and place[sea[nr][nc]][0] != -1:
            best = max(best, search(deepcopy(sea), way[:], deepcopy(place), nr, nc))
    return meal + best


sea, way, place = [[0] * 4 for _ in range(4)], [0] * 17, [[-1, -1] for _ in range(17)]
for i in range(4):
    line = list(map(int, input().split()))
    for j in range(4):
        sea[i][j] = line[2 * j]
        way[sea[i][j]] = line[2 * j + 1] - 1
        place[sea[i][j]] = [i, j]
print(search(sea, way, place, 0, 0))
