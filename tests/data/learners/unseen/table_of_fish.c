// No grid: only a table of fish, copied for each call.
#include <stdio.h>

typedef struct { int x, y, d, alive; } Fish;

int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

int who(Fish f[], int x, int y) {
    for (int i = 1; i <= 16; i++)
        if (f[i].alive && f[i].x == x && f[i].y == y) return i;
        // bug fish_move: if (f[i].x == x && f[i].y == y) return i;
    return 0;
}

int solve(Fish before[], int prey) {
    Fish f[17];
    int best = 0;
    for (int i = 0; i < 17; i++) f[i] = before[i];
    Fish shark = f[prey];
    // bug shark_move: Fish shark = f[1];
    f[prey].alive = 0;
    // bug restore: before[prey].alive = 0;
    for (int i = 1; i <= 16; i++) {
        if (f[i].alive == 0) continue;
        for (int turn = 0; turn < 8; turn++) {
            int x = f[i].x + dx[f[i].d];
            int y = f[i].y + dy[f[i].d];
            if (x < 0 || x >= 4 || y < 0 || y >= 4 || (x == shark.x && y == shark.y)) {
                // bug fish_move: if (x < 0 || x >= 4 || y < 0 || y >= 4 || (x == shark.y && y == shark.x)) {
                f[i].d = f[i].d == 8 ? 1 : f[i].d + 1;
                // bug fish_move: f[i].d = f[i].d + 1 % 8;
                continue;
            }
            int j = who(f, x, y);
            f[j].x = f[i].x;
            f[j].y = f[i].y;
            f[i].x = x;
            f[i].y = y;
            break;
            // bug fish_move: ;
        }
    }
    for (int step = 1; step < 4; step++) {
        // bug shark_move: for (int step = 1; step < 2; step++) {
        int next = who(f, shark.x + dx[shark.d] * step, shark.y + dy[shark.d] * step);
        if (next == 0) continue;
        int value = solve(f, next);
        best = value > best ? value : best;
    }
    return best + prey;
    // bug score: return best;
}

int main(void) {
    Fish f[17] = {{0, 0, 0, 0}};
    for (int x = 0; x < 4; x++) {
        for (int y = 0; y < 4; y++) {
            int n, d;
            scanf("%d %d", &n, &d);
            f[n].x = x;
            f[n].y = y;
            f[n].d = d;
            f[n].alive = 1;
        }
    }
    printf("%d\n", solve(f, who(f, 0, 0)));
    return 0;
}
