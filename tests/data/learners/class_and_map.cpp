// A class that holds the game, with a map of the living fish, searched breadth first.
#include <array>
#include <iostream>
#include <map>
#include <queue>
#include <tuple>

constexpr int DY[] = {-1, -1, 0, 1, 1, 1, 0, -1}, DX[] = {0, -1, -1, -1, 0, 1, 1, 1};

class Game {
  public:
    std::array<std::array<int, 4>, 4> cells{};
    std::map<int, std::tuple<int, int, int>> fish;
    int y = 0, x = 0, way = 0, score = 0;

    void eat(int ny, int nx) {
        int number = cells[ny][nx];
        way = std::get<2>(fish[number]);
        fish.erase(number);
        // bug setup/shark_move: ;
        cells[ny][nx] = 0;
        y = ny, x = nx;
        // bug shark_move: y = nx, x = ny;
        score += number;
        // bug score: score = number;
        // bug score: ;
    }

    void move() {
        for (auto &entry : fish) {
            // bug fish_move: for (auto entry : fish) {
            auto &[fy, fx, d] = entry.second;
            while (true) {
                int ny = fy + DY[d], nx = fx + DX[d];
                if (ny < 0 || ny > 3 || nx < 0 || nx > 3 || (ny == y && nx == x)) {
                    // bug fish_move: if (ny < 0 || ny > 3 || nx < 0 || nx > 3 || (ny == x && nx == y)) {
                    d = (d + 1) % 8;
                    // bug fish_move: d = (d + 2) % 8;
                    continue;
                }
                int other = cells[ny][nx];
                if (other) {
                    std::get<0>(fish[other]) = fy;
                    std::get<1>(fish[other]) = fx;
                    // bug fish_move: std::get<1>(fish[other]) = nx;
                }
                cells[fy][fx] = other;
                // bug fish_move: cells[fy][fx] = 0;
                cells[ny][nx] = entry.first;
                fy = ny, fx = nx;
                break;
            }
        }
    }
};

int main() {
    Game start;
    for (int i = 0; i < 16; i++) {
        int number, d;
        std::cin >> number >> d;
        start.cells[i / 4][i % 4] = number;
        start.fish[number] = std::make_tuple(i / 4, i % 4, d - 1);
        // bug setup: start.fish[number] = std::make_tuple(i / 4, i % 4, d % 8);
    }
    start.eat(0, 0);
    std::queue<Game> waiting;
    waiting.push(start);
    int best = 0;
    while (!waiting.empty()) {
        Game now = waiting.front();
        waiting.pop();
        if (now.score > best) best = now.score;
        // bug score: best = now.score;
        Game before = now;
        now.move();
        for (int k = 1; k <= 3; k++) {
            int ny = now.y + DY[now.way] * k, nx = now.x + DX[now.way] * k;
            if (ny < 0 || ny > 3 || nx < 0 || nx > 3 || !now.cells[ny][nx]) continue;
            // bug shark_move: if (ny < 0 || ny > 3 || nx < 0 || nx > 3 || !now.cells[ny][nx]) break;
            Game next = now;
            // bug restore: Game next = before;
            // bug restore: Game &next = now;
            next.eat(ny, nx);
            waiting.push(next);
            // bug shark_move: waiting.push(next); break;
        }
    }
    std::cout << best << std::endl;
}
