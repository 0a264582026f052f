/* One grid of numbers and one of directions for each depth of the search. */
#include <stdio.h>

#define SHARK 99
int dy[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dx[8] = {0, -1, -1, -1, 0, 1, 1, 1};
int num[17][4][4], dir[17][4][4];
int best;

void move_one(int t, int y, int x) {
    int k, temp;
    for (k = 0; k < 8; k++) {
        // bug fish_move: for (k = 1; k <= 8; k++) {
        // bug fish_move: for (k = 0; k < 4; k++) {
        int d = (dir[t][y][x] + k) % 8;
        int ny = y + dy[d], nx = x + dx[d];
        if (ny < 0 || ny > 3 || nx < 0 || nx > 3) continue;
        // bug fish_move: if (ny < 0 || ny > 3 || nx < 0 || nx > 4) continue;
        if (num[t][ny][nx] == SHARK) continue;
        // bug fish_move: if (num[t][ny][nx] == SHARK) return;
        temp = num[t][ny][nx];
        num[t][ny][nx] = num[t][y][x];
        num[t][y][x] = temp;
        // bug fish_move: num[t][y][x] = num[t][ny][nx];
        dir[t][y][x] = dir[t][ny][nx];
        // bug fish_move: ;
        dir[t][ny][nx] = d;
        return;
    }
}

void move_all(int t) {
    for (int n = 1; n <= 16; n++) {
        int moved = 0;
        for (int y = 0; y < 4 && !moved; y++)
            // bug fish_move: for (int y = 0; y < 4; y++)
            for (int x = 0; x < 4; x++)
                if (num[t][y][x] == n) {
                    move_one(t, y, x);
                    moved = 1;
                    break;
                }
    }
}

void go(int t, int y, int x, int sum) {
    int d = dir[t][y][x];
    sum += num[t][y][x];
    // bug score: ;
    num[t][y][x] = SHARK;
    if (sum > best) best = sum;
    // bug score: if (sum > best && t > 0) best = sum;
    move_all(t);
    for (int k = 1; k <= 3; k++) {
        // bug shark_move: for (int k = 1; k <= 2; k++) {
        int ny = y + dy[d] * k, nx = x + dx[d] * k;
        // bug shark_move: int ny = y + dy[d] * k, nx = x + dx[d];
        if (ny < 0 || ny > 3 || nx < 0 || nx > 3) break;
        if (num[t][ny][nx] == 0) continue;
        // bug shark_move: ;
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) {
                num[t + 1][i][j] = num[t][i][j];
                // bug restore: num[t + 1][i][j] = num[0][i][j];
                dir[t + 1][i][j] = dir[t][i][j];
                // bug restore: dir[t + 1][i][j] = dir[0][i][j];
            }
        num[t + 1][y][x] = 0;
        // bug shark_move: ;
        // bug shark_move: num[t + 1][x][y] = 0;
        go(t + 1, ny, nx, sum);
    }
}

int main(void) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            scanf("%d %d", &num[0][i][j], &dir[0][i][j]);
            // bug setup: scanf("%d %d", &dir[0][i][j], &num[0][i][j]);
            // bug setup: scanf("%d %d", num[0][i][j], &dir[0][i][j]);
            dir[0][i][j]--;
            // bug setup: ;
        }
    go(0, 0, 0, 0);
    printf("%d\n", best);
    return 0;
}
