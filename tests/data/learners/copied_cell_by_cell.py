"""A global board, copied in a loop and put back on return."""

import sys

sys.setrecursionlimit(10**6)
dy = [-1, -1, 0, 1, 1, 1, 0, -1]
dx = [0, -1, -1, -1, 0, 1, 1, 1]
board = [[[0, 0] for _ in range(4)] for _ in range(4)]
# bug setup: board = [[[0, 0]] * 4 for _ in range(4)]
for y in range(4):
    line = list(map(int, input().split()))
    for k in range(8):
        board[y][k // 2][k % 2] = line[k] - k % 2
        # bug setup: board[y][k // 2][k % 2] = line[k]


def copy_board(src):
    dst = [[None] * 4 for _ in range(4)]
    for y in range(4):
        for x in range(4):
            dst[y][x] = [src[y][x][0], src[y][x][1]]
            # bug restore: dst[y][x] = src[y][x]
    return dst


def rotate_and_move(y, x, sy, sx):
    for _ in range(8):
        d = board[y][x][1]
        ny = y + dy[d]
        nx = x + dx[d]
        # bug fish_move: nx = x + dy[d]
        if ny < 0 or nx < 0 or ny > 3 or nx > 3 or (ny == sy and nx == sx):
            # bug fish_move: if ny < 0 or nx < 0 or ny > 3 or nx > 3 or ny == sy or nx == sx:
            # bug fish_move: if ny <= 0 or nx < 0 or ny > 3 or nx > 3 or (ny == sy and nx == sx):
            board[y][x][1] = (d + 1) % 8
            # bug fish_move: board[y][x][1] = (d + 2) % 8
        else:
            board[y][x], board[ny][nx] = board[ny][nx], board[y][x]
            # bug fish_move: board[y][x][0], board[ny][nx][0] = board[ny][nx][0], board[y][x][0]
            return


def fish_turn(sy, sx):
    for n in range(1, 17):
        for p in range(16):
            # bug fish_move: for p in range(1, 16):
            if board[p // 4][p % 4][0] == n:
                rotate_and_move(p // 4, p % 4, sy, sx)
                break
                # bug fish_move: continue


def go(y, x, total):
    global board, answer
    # bug restore: global board, answer, backup
    backup = copy_board(board)
    # bug restore: backup = board
    total += board[y][x][0]
    d = board[y][x][1]
    board[y][x] = [0, -1]
    if total > answer:
        # bug score: if total > answer + 1:
        answer = total
    fish_turn(y, x)
    ny, nx = y + dy[d], x + dx[d]
    while 0 <= ny < 4 and 0 <= nx < 4:
        # bug shark_move: while 0 <= ny < 4 and 0 <= nx < 4 and board[ny][nx][0]:
        # bug shark_move: while 0 <= ny < 3 and 0 <= nx < 4:
        if board[ny][nx][0] != 0:
            # bug shark_move: if board[ny][nx][1] > 0:
            go(ny, nx, total)
            # bug shark_move: go(ny, nx, total)\nbreak
        ny += dy[d]
        nx += dx[d]
        # bug shark_move: nx -= dx[d]
    board = backup
    # bug restore: board[y][x] = backup[y][x]


answer = 0
go(0, 0, 0)
# bug score: go(0, 0, board[0][0][0])
print(answer)
