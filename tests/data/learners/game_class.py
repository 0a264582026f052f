"""One object holds a walled 6×6 map, the fish and the shark."""

import copy

dx = [0, -1, -1, 0, 1, 1, 1, 0, -1]
dy = [0, 0, -1, -1, -1, 0, 1, 1, 1]


class Game:
    def __init__(self):
        self.map = [[-1] * 6 for _ in range(6)]
        self.fish = [None] * 17
        self.shark = None
        self.score = 0

    def eat(self, x, y):
        if self.shark:
            self.map[self.shark[0]][self.shark[1]] = 0
            # bug shark_move/fish_move: self.map[self.shark[0]][self.shark[1]] = -1
        n = self.map[x][y]
        self.shark = (x, y, self.fish[n][2])
        self.fish[n] = None
        # bug setup/shark_move: self.fish[n][2] = 1
        self.map[x][y] = -1
        self.score += n
        # bug score: self.score += self.map[x][y]
        # bug score: self.score = max(self.score, n)

    def swim(self):
        for n, f in enumerate(self.fish):
            if f is None:
                continue
            x, y, d = f
            while self.map[x + dx[d]][y + dy[d]] == -1:
                # bug fish_move: while self.map[x + dx[d]][y + dy[d]] <= 0:
                d = d + 1 if d < 8 else 1
                # bug fish_move: d = d + 1 if d < 7 else 1
                # bug fish_move: d = d + 1 if d < 8 else 0
            nx, ny = x + dx[d], y + dy[d]
            m = self.map[nx][ny]
            if m:
                self.fish[m][0], self.fish[m][1] = x, y
                # bug fish_move: self.fish[m][0] = x
                # bug fish_move: self.fish[m] = f
            self.map[x][y] = m
            # bug fish_move: self.map[x][y] = 0
            self.map[nx][ny] = n
            self.fish[n] = [nx, ny, d]
            # bug fish_move: self.fish[n] = [x, y, d]


def play(game):
    game.swim()
    x, y, d = game.shark
    best = game.score
    while True:
        x, y = x + dx[d], y + dy[d]
        if game.map[x][y] == -1:
            # bug shark_move: if game.map[x][y] <= 0:
            return best
            # bug score: return game.score
        if game.map[x][y]:
            other = copy.deepcopy(game)
            # bug restore: other = copy.copy(game)
            # bug restore: other = game
            other.eat(x, y)
            best = max(best, play(other))
            # bug shark_move: return play(other)
            # bug score: best = max(best, game.score + play(other))


game = Game()
for i in range(1, 5):
    data = list(map(int, input().split()))
    for j in range(1, 5):
        n, d = data[2 * j - 2], data[2 * j - 1]
        game.map[i][j] = n
        # bug setup: game.map[i][j - 1] = n
        game.fish[n] = [i, j, d]
        # bug setup: game.fish[n] = [i - 1, j - 1, d]
game.eat(1, 1)
# bug setup: game.eat(1, 2)
print(play(game))
