// The baseline: the usual accepted C++ solution. It copies a grid and a fish array at each node,
// and turns in a loop.
//
//   textbook         answers every board on standard input, read with scanf
//   textbook --time  reads them all first, then prints the seconds spent solving and the answers' sum
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <vector>

namespace {

constexpr int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
constexpr int RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};

struct Fish {
    int row, column, direction;
    bool alive;
};

struct Sea {
    int grid[4][4];  // 0 where there is no fish
    Fish fish[17];
};

bool inside(int row, int column) { return 0 <= row && row < 4 && 0 <= column && column < 4; }

void move_fish(Sea& sea, int shark_row, int shark_column) {
    for (int number = 1; number <= 16; ++number) {
        Fish& fish = sea.fish[number];
        if (!fish.alive) continue;
        for (;; fish.direction = (fish.direction + 1) & 7) {
            int row = fish.row + DOWN[fish.direction], column = fish.column + RIGHT[fish.direction];
            if (!inside(row, column) || (row == shark_row && column == shark_column)) continue;
            int other = sea.grid[row][column];
            sea.fish[other].row = fish.row;  // slot 0 is a dummy, which saves a branch
            sea.fish[other].column = fish.column;
            sea.grid[fish.row][fish.column] = other;
            sea.grid[row][column] = number;
            fish.row = row;
            fish.column = column;
            break;
        }
    }
}

int eat(Sea sea, int row, int column) {
    int meal = sea.grid[row][column], direction = sea.fish[meal].direction, best = 0;
    sea.fish[meal].alive = false;
    sea.grid[row][column] = 0;
    move_fish(sea, row, column);
    while (inside(row += DOWN[direction], column += RIGHT[direction]))
        if (sea.grid[row][column]) best = std::max(best, eat(sea, row, column));
    return meal + best;
}

bool read(Sea& sea) {
    for (int cell = 0; cell < 16; ++cell) {
        int number, direction;
        if (std::scanf("%d %d", &number, &direction) != 2) return false;
        sea.grid[cell / 4][cell % 4] = number;
        sea.fish[number] = {cell / 4, cell % 4, direction - 1, true};
    }
    return true;
}

}  // namespace

int main(int argc, char**) {
    Sea sea{};
    if (argc == 1) {
        while (read(sea)) std::printf("%d\n", eat(sea, 0, 0));
        return 0;
    }
    std::vector<Sea> seas;
    while (read(sea)) seas.push_back(sea);
    long long sum = 0;
    auto start = std::chrono::steady_clock::now();
    for (const Sea& each : seas) sum += eat(each, 0, 0);
    std::chrono::duration<double> spent = std::chrono::steady_clock::now() - start;
    std::printf("%.6f %lld\n", spent.count(), sum);
}
