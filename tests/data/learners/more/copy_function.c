// A global grid of structs, kept and put back by a function that copies it.
#include <stdio.h>
#define N 4

struct cell { int num, d; };
struct cell arr[N][N];
int dx[8] = {-1, -1, 0, 1, 1, 1, 0, -1}, dy[8] = {0, -1, -1, -1, 0, 1, 1, 1};

void copy(struct cell to[N][N], struct cell from[N][N]) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            to[i][j] = from[i][j];
            // bug restore: to[i][j].num = from[i][j].num;
}

void move_one(int k, int sx, int sy) {
    for (int x = 0; x < N; x++) {
        for (int y = 0; y < N; y++) {
            if (arr[x][y].num != k) continue;
            for (int t = 0; t < 8; t++) {
                // bug fish_move: for (int t = 0; t < 4; t++) {
                int nx = x + dx[arr[x][y].d], ny = y + dy[arr[x][y].d];
                if (nx >= 0 && nx < N && ny >= 0 && ny < N && !(nx == sx && ny == sy)) {
                    // bug fish_move: if (nx >= 0 && nx < N && ny >= 0 && ny < N && arr[nx][ny].num != 0) {
                    struct cell tmp = arr[nx][ny];
                    arr[nx][ny] = arr[x][y];
                    arr[x][y] = tmp;
                    return;
                    // bug fish_move: break;
                }
                arr[x][y].d = (arr[x][y].d + 1) % 8;
            }
        }
    }
}

int dfs(int x, int y) {
    struct cell backup[N][N];
    int eat = arr[x][y].num, d = arr[x][y].d, best = 0;
    copy(backup, arr);
    arr[x][y].num = 0;
    for (int k = 1; k <= 16; k++) move_one(k, x, y);
    // bug fish_move: for (int k = 0; k < 16; k++) move_one(k, x, y);
    for (int i = 1; i < N; i++) {
        int nx = x + dx[d] * i, ny = y + dy[d] * i;
        if (nx < 0 || nx >= N || ny < 0 || ny >= N) break;
        if (arr[nx][ny].num == 0) continue;
        int got = dfs(nx, ny);
        if (got > best) best = got;
        // bug score: best += got;
    }
    copy(arr, backup);
    // bug restore: copy(backup, arr);
    return eat + best;
}

int main(void) {
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            scanf("%d%d", &arr[i][j].num, &arr[i][j].d);
            // bug setup: scanf("%d%d", &arr[i][j].d, &arr[i][j].num);
            arr[i][j].d -= 1;
        }
    }
    printf("%d\n", dfs(0, 0));
    return 0;
}
