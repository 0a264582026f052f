/* A grid and a table are passed as pointers, and copied on entry. Fish count from 0. */
#include <stdio.h>
#include <string.h>

typedef struct {
    int y, x, dir;
} FISH;

static const int dy[] = {-1, -1, 0, 1, 1, 1, 0, -1};
static const int dx[] = {0, -1, -1, -1, 0, 1, 1, 1};
static int ret;

void solve(int board[4][4], FISH *fish, int sy, int sx, int sum) {
    int cand[4][4];
    // bug restore: static int cand[4][4];
    FISH cf[16];
    memcpy(cand, board, sizeof(cand));
    // bug restore/setup: memcpy(cand, board, sizeof(board));
    for (int i = 0; i < 16; ++i) cf[i] = fish[i];

    int n = cand[sy][sx];
    int sd = cf[n].dir;
    cf[n].y = -1;
    // bug setup/shark_move: ;
    cand[sy][sx] = -1;
    sum += n + 1;
    // bug score: sum += n;
    if (ret < sum) ret = sum;

    for (int f = 0; f < 16; ++f) {
        // bug fish_move: for (int f = 1; f < 16; ++f) {
        if (cf[f].y == -1) continue;
        int cy = cf[f].y, cx = cf[f].x, nd = cf[f].dir;
        int ny = cy + dy[nd], nx = cx + dx[nd];
        while (ny < 0 || ny >= 4 || nx < 0 || nx >= 4 || (ny == sy && nx == sx)) {
            nd = (nd + 1) % 8;
            // bug fish_move: nd = (cf[f].dir + 1) % 8;
            ny = cy + dy[nd], nx = cx + dx[nd];
            // bug fish_move: ny = cy + dy[nd], nx = cx + dy[nd];
        }
        int other = cand[ny][nx];
        if (other != -1) {
            // bug fish_move: if (other > 0) {
            cf[other].y = cy;
            cf[other].x = cx;
        }
        cf[f].y = ny, cf[f].x = nx;
        cf[f].dir = nd;
        // bug fish_move: fish[f].dir = nd;
        cand[ny][nx] = f;
        cand[cy][cx] = other;
        // bug fish_move: cand[cy][cx] = -1;
    }

    for (int step = 1; step < 4; ++step) {
        int ny = sy + dy[sd] * step, nx = sx + dx[sd] * step;
        if (ny < 0 || ny >= 4 || nx < 0 || nx >= 4) break;
        // bug shark_move: if (ny < 0 || ny >= 3 || nx < 0 || nx >= 3) break;
        if (cand[ny][nx] != -1) solve(cand, cf, ny, nx, sum);
        // bug restore: if (cand[ny][nx] != -1) solve(board, fish, ny, nx, sum);
        // bug restore: if (cand[ny][nx] != -1) solve(cand, fish, ny, nx, sum);
        // bug shark_move: if (cand[ny][nx] > 0) solve(cand, cf, ny, nx, sum);
        // bug shark_move: if (cand[ny][nx] != -1) solve(cand, cf, nx, ny, sum);
    }
}

int main() {
    FISH fish[16];
    int board[4][4];
    for (int y = 0; y < 4; ++y)
        for (int x = 0; x < 4; ++x) {
            int a, b;
            scanf("%d %d", &a, &b);
            --a, --b;
            // bug setup: --a, b %= 8;
            fish[a].y = y, fish[a].x = x, fish[a].dir = b;
            board[y][x] = a;
        }
    solve(board, fish, 0, 0, 0);
    printf("%d\n", ret);
    return 0;
}
