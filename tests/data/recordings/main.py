"""A right solution. Each recording beside it is of this program with one change."""

DOWN = [-1, -1, 0, 1, 1, 1, 0, -1]
RIGHT = [0, -1, -1, -1, 0, 1, 1, 1]
SHARK, EMPTY = -1, 0


def move_fish(grid, fishes):
    for number in range(1, 17):
        if fishes[number] is None:
            continue
        row, column, way = fishes[number]
        for _ in range(8):
            r, c = row + DOWN[way], column + RIGHT[way]
            if 0 <= r < 4 and 0 <= c < 4 and grid[r][c] != SHARK:
                other = grid[r][c]
                grid[row][column], grid[r][c] = other, number
                fishes[number] = (r, c, way)
                if other > EMPTY:
                    fishes[other] = (row, column, fishes[other][2])
                break
            way = (way + 1) % 8
    return grid


def search(grid, fishes, row, column, total):
    global best
    grid = [line[:] for line in grid]
    fishes = fishes[:]
    prey = grid[row][column]
    way = fishes[prey][2]
    grid[row][column] = SHARK
    fishes[prey] = None
    total += prey
    best = max(best, total)
    grid = move_fish(grid, fishes)
    grid[row][column] = EMPTY
    for distance in range(1, 4):
        r, c = row + DOWN[way] * distance, column + RIGHT[way] * distance
        if not (0 <= r < 4 and 0 <= c < 4):
            break
        if grid[r][c] <= EMPTY:
            continue
        search(grid, fishes, r, c, total)


start = [[EMPTY] * 4 for _ in range(4)]
table = [None] * 17
for i in range(4):
    numbers = list(map(int, input().split()))
    for j in range(4):
        start[i][j] = numbers[2 * j]
        table[numbers[2 * j]] = (i, j, numbers[2 * j + 1] - 1)
best = 0
search(start, table, 0, 0, 0)
print(best)
