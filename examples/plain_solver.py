"""A short, plain solution. It reads a board on standard input and prints the answer."""

import sys

Pair = tuple[int, int]
Grid = list[list[Pair | None]]  # (number, direction), or None where there is no fish

STEPS = [(-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1)]


def ahead(cell: Pair, direction: int, distance: int) -> Pair | None:
    down, right = STEPS[direction - 1]
    row, column = cell[0] + down * distance, cell[1] + right * distance
    return (row, column) if 0 <= row < 4 and 0 <= column < 4 else None


def move_fish(grid: Grid, number: int, shark: Pair) -> None:
    for row in range(4):
        for column in range(4):
            fish = grid[row][column]
            if fish and fish[0] == number:
                direction = fish[1]
                while (target := ahead((row, column), direction, 1)) is None or target == shark:
                    direction = direction % 8 + 1
                grid[row][column] = grid[target[0]][target[1]]
                grid[target[0]][target[1]] = (number, direction)
                return


def eat(grid: Grid, shark: Pair) -> int:
    """The most that the shark gains from the cell `shark` onwards."""
    meal = grid[shark[0]][shark[1]]
    if meal is None:
        return 0
    grid = [row[:] for row in grid]
    grid[shark[0]][shark[1]] = None
    for number in range(1, 17):
        move_fish(grid, number, shark)
    best = 0
    for distance in range(1, 4):
        if target := ahead(shark, meal[1], distance):
            best = max(best, eat(grid, target))
    return meal[0] + best


def solve(pairs: list[Pair]) -> int:
    return eat([list(pairs[start : start + 4]) for start in range(0, 16, 4)], (0, 0))


if __name__ == "__main__":
    numbers = [int(word) for word in sys.stdin.read().split()]
    print(solve(list(zip(numbers[::2], numbers[1::2], strict=True))))
