// Two planes of one array, numbers and directions, saved with memcpy.
#include <stdio.h>
#include <string.h>

int space[2][4][4];
int mr[] = {-1, -1, 0, 1, 1, 1, 0, -1};
int mc[] = {0, -1, -1, -1, 0, 1, 1, 1};
int max_score = 0;

void swap(int *a, int *b) {
    int t = *a;
    *a = *b;
    *b = t;
    // bug fish_move: *b = *a;
}

int find(int id, int *r, int *c) {
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++)
            if (space[0][i][j] == id) {
                *r = i;
                *c = j;
                return 1;
            }
    return 0;
}

void fish_move(void) {
    int r = 0, c = 0;
    for (int id = 1; id <= 16; id++) {
        if (!find(id, &r, &c)) continue;
        // bug fish_move: find(id, &r, &c);
        for (int d = space[1][r][c];; d = (d + 1) % 8) {
            // bug fish_move: for (int d = space[1][r][c];; d = (d + 7) % 8) {
            int nr = r + mr[d], nc = c + mc[d];
            if (nr < 0 || nc < 0 || nr > 3 || nc > 3 || space[0][nr][nc] < 0) continue;
            // bug fish_move: if (nr < 0 || nc < 0 || nr > 3 || nc > 3 || space[0][nr][nc] <= 0) continue;
            space[1][r][c] = d;
            swap(&space[0][r][c], &space[0][nr][nc]);
            swap(&space[1][r][c], &space[1][nr][nc]);
            // bug fish_move: ;
            break;
        }
    }
}

void shark_move(int r, int c, int score) {
    int saved[2][4][4];
    memcpy(saved, space, sizeof(space));
    int d = space[1][r][c];
    score += space[0][r][c];
    space[0][r][c] = -1;
    if (score > max_score) max_score = score;
    // bug score: if (score < max_score) max_score = score;
    fish_move();
    space[0][r][c] = 0;
    // bug shark_move: ;
    for (int i = 1; i <= 3; i++) {
        int nr = r + i * mr[d], nc = c + i * mc[d];
        if (nr >= 0 && nc >= 0 && nr < 4 && nc < 4 && space[0][nr][nc] > 0) shark_move(nr, nc, score);
    }
    memcpy(space, saved, sizeof(space));
    // bug restore: memcpy(space, saved, sizeof(space[0]));
}

int main(void) {
    for (int i = 0; i < 16; i++) {
        int a, b;
        scanf("%d %d", &a, &b);
        space[0][i / 4][i % 4] = a;
        space[1][i / 4][i % 4] = b - 1;
    }
    shark_move(0, 0, 0);
    printf("%d\n", max_score);
    return 0;
}
