"""Half a solution. See what is right so far with: teen-shark check examples/unfinished.py"""

DOWN = [-1, -1, 0, 1, 1, 1, 0, -1]
RIGHT = [0, -1, -1, -1, 0, 1, 1, 1]


def find(board, number):
    for row in range(4):
        for column in range(4):
            if board[row][column][0] == number:
                return row, column
    return None


def move_fish(board, shark):
    for number in range(1, 17):
        cell = find(board, number)
        if cell is None:
            continue
        row, column = cell
        for turns in range(8):
            direction = (board[row][column][1] + turns) % 8
            r, c = row + DOWN[direction], column + RIGHT[direction]
            if 0 <= r < 4 and 0 <= c < 4 and (r, c) != shark:
                board[row][column], board[r][c] = board[r][c], [number, direction]
                break


rows = [list(map(int, input().split())) for _ in range(4)]
board = [[[row[i], row[i + 1] - 1] for i in range(0, 8, 2)] for row in rows]
board[0][0][0] = 0
move_fish(board, (0, 0))
