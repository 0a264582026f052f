// A solution with one bug in it. Find it with: teen-shark check examples/wrong_solution.cpp
#include <cstdio>
#include <cstring>

const int DOWN[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int RIGHT[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int number[4][4], way[4][4], best;

bool inside(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

void move_fish(int fish, int shark_r, int shark_c) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) {
            if (number[r][c] != fish) continue;
            for (int turns = 0; turns < 8; turns++) {
                int d = (way[r][c] + turns) % 8;
                int nr = r + DOWN[d], nc = c + RIGHT[d];
                if (!inside(nr, nc) || (nr == shark_r && nc == shark_c)) continue;
                number[r][c] = number[nr][nc];
                way[r][c] = way[nr][nc];
                number[nr][nc] = fish;
                way[nr][nc] = d;
                return;
            }
        }
}

void eat(int r, int c, int total) {
    int old_number[4][4], old_way[4][4];
    memcpy(old_number, number, sizeof number);
    memcpy(old_way, way, sizeof way);

    total += number[r][c];
    if (total > best) best = total;
    int d = way[r][c];
    number[r][c] = 0;
    for (int fish = 1; fish <= 16; fish++) move_fish(fish, r, c);
    for (int distance = 1; distance <= 3; distance++) {
        int nr = r + DOWN[d] * distance, nc = c + RIGHT[d] * distance;
        if (!inside(nr, nc)) break;
        if (number[nr][nc] == 0) break;
        eat(nr, nc, total);
    }

    memcpy(number, old_number, sizeof number);
    memcpy(way, old_way, sizeof way);
}

int main() {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) {
            scanf("%d %d", &number[r][c], &way[r][c]);
            way[r][c]--;
        }
    eat(0, 0, 0);
    printf("%d\n", best);
}
