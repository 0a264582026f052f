"""4×4 of objects inside a state object; breadth first; empty is None."""

from collections import deque
from copy import deepcopy

# [fish_move]
MOVES = ((-1, 0), (-1, -1), (0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1))


# [none]
class Fish:
    def __init__(self, size, heading):
        self.size = size
        self.heading = heading


class Game:
    def __init__(self, cells):
        self.cells = cells
        self.total = 0

    def eat(self, y, x):
        prey = self.cells[y][x]
        self.cells[y][x] = None
        self.y, self.x, self.heading = y, x, prey.heading
        # [score]
        self.total += prey.size

    # [none]
    def locate(self, size):
        return [
            (y, x) for y in range(4) for x in range(4) if self.cells[y][x] and self.cells[y][x].size == size
        ]

    # [fish_move]
    def tick(self):
        for size in range(1, 17):
            for y, x in self.locate(size):
                fish = self.cells[y][x]
                for _ in range(8):
                    ny, nx = y + MOVES[fish.heading][0], x + MOVES[fish.heading][1]
                    if 0 <= ny < 4 and 0 <= nx < 4 and (ny, nx) != (self.y, self.x):
                        self.cells[y][x] = self.cells[ny][nx]
                        self.cells[ny][nx] = fish
                        break
                    fish.heading = (fish.heading + 1) % 8

    # [shark_move]
    def targets(self):
        found = []
        y, x = self.y, self.x
        for _ in range(3):
            y += MOVES[self.heading][0]
            x += MOVES[self.heading][1]
            if 0 <= y < 4 and 0 <= x < 4 and self.cells[y][x] is not None:
                found.append((y, x))
        return found


def main():
    # [setup]
    cells = []
    for _ in range(4):
        values = [int(word) for word in input().split()]
        cells.append([Fish(values[i], values[i + 1] - 1) for i in range(0, 8, 2)])
    # [none]
    game = Game(cells)
    game.eat(0, 0)
    queue, answer = deque([game]), 0
    while queue:
        game = queue.popleft()
        # [score]
        answer = max(answer, game.total)
        # [none]
        game.tick()
        for y, x in game.targets():
            # [restore]
            following = deepcopy(game)
            # [none]
            following.eat(y, x)
            queue.append(following)
    print(answer)


if __name__ == "__main__":
    main()
