"""4×4 of [number, direction], with a helper for each part."""

import copy

array = [[None] * 4 for _ in range(4)]
for i in range(4):
    data = list(map(int, input().split()))
    for j in range(4):
        array[i][j] = [data[j * 2], data[j * 2 + 1] - 1]
        # bug setup: array[j][i] = [data[j * 2], data[j * 2 + 1] - 1]
        # bug setup/fish_move: array[i][j] = [data[j * 2], data[j * 2 + 1]]
dx = [-1, -1, 0, 1, 1, 1, 0, -1]
# bug fish_move: dx = [-1, -1, 0, 1, 1, 1, 0, 1]
dy = [0, -1, -1, -1, 0, 1, 1, 1]


# bug fish_move: dy = [0, 1, 1, 1, 0, -1, -1, -1]
def turn_left(direction):
    return (direction + 1) % 8
    # bug fish_move: return (direction + 1) % 7


result = 0


def find_fish(array, index):
    for i in range(4):
        for j in range(4):
            if array[i][j][0] == index:
                return (i, j)
    return None


def move_all_fishes(array, now_x, now_y):
    for i in range(1, 17):
        position = find_fish(array, i)
        if position is not None:
            x, y = position[0], position[1]
            direction = array[x][y][1]
            for _ in range(8):
                # bug fish_move: for j in range(6):
                nx = x + dx[direction]
                ny = y + dy[direction]
                inside = 0 <= nx < 4 and 0 <= ny < 4
                # bug fish_move: inside = nx < 4 and ny < 4
                # bug fish_move: inside = 0 <= nx < 4 and 0 <= ny < 4 and array[nx][ny][0] != -1
                if inside and not (nx == now_x and ny == now_y):
                    # bug fish_move: if inside and nx != now_x and ny != now_y:
                    array[x][y][1] = direction
                    # bug fish_move: array[nx][ny][1] = direction
                    array[x][y], array[nx][ny] = array[nx][ny], array[x][y]
                    break
                    # bug fish_move: pass
                direction = turn_left(direction)


def get_possible_positions(array, now_x, now_y):
    positions = []
    direction = array[now_x][now_y][1]
    for _ in range(4):
        now_x += dx[direction]
        # bug shark_move: now_x += dx[direction] * (_ + 1)
        now_y += dy[direction]
        if 0 <= now_x < 4 and 0 <= now_y < 4 and array[now_x][now_y][0] != -1:
            # bug shark_move: if 0 <= now_x < 4 and 0 <= now_y < 4:
            positions.append((now_x, now_y))
            # bug shark_move: positions = [(now_x, now_y)]
    return positions


def dfs(array, now_x, now_y, total):
    global result
    array = copy.deepcopy(array)
    # bug restore: array = copy.copy(array)
    # bug restore: array = [r[:] for r in array]
    total += array[now_x][now_y][0]
    array[now_x][now_y][0] = -1
    move_all_fishes(array, now_x, now_y)
    # bug fish_move/shark_move: move_all_fishes(array, now_y, now_x)
    # bug fish_move/shark_move: move_all_fishes(array, 0, 0)
    positions = get_possible_positions(array, now_x, now_y)
    if len(positions) == 0:
        result = max(result, total)
        # bug score: result = total
        return
    for next_x, next_y in positions:
        dfs(array, next_x, next_y, total)
        # bug shark_move: dfs(array, next_y, next_x, total)
        # bug shark_move: return dfs(array, next_x, next_y, total)


dfs(array, 0, 0, 0)
print(result)
