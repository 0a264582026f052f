// The usual solution in C++: a copy of the board for each branch.
#include <bits/stdc++.h>
using namespace std;

struct Fish {
    int number, direction;  // number 0 is an empty cell
};
using Sea = vector<vector<Fish>>;

const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};

bool inside(int row, int column) { return 0 <= row && row < 4 && 0 <= column && column < 4; }

void swim(Sea &sea, int number, int shark_row, int shark_column) {
    for (int row = 0; row < 4; row++)
        for (int column = 0; column < 4; column++)
            for (Fish &fish = sea[row][column]; fish.number == number;) {
                int r = row + DOWN[fish.direction], c = column + RIGHT[fish.direction];
                if (inside(r, c) && !(r == shark_row && c == shark_column)) return swap(fish, sea[r][c]);
                fish.direction = (fish.direction + 1) % 8;
            }
}

int eat(Sea sea, int row, int column) {
    Fish meal = sea[row][column];
    sea[row][column].number = 0;
    for (int number = 1; number <= 16; number++) swim(sea, number, row, column);
    int best = 0;
    while (inside(row += DOWN[meal.direction], column += RIGHT[meal.direction]))
        if (sea[row][column].number) best = max(best, eat(sea, row, column));
    return meal.number + best;
}

int main() {
    Sea sea(4, vector<Fish>(4));
    for (auto &row : sea)
        for (Fish &fish : row) {
            cin >> fish.number >> fish.direction;
            fish.direction--;
        }
    cout << eat(sea, 0, 0) << endl;
}
