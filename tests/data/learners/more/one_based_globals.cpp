// Globals counted from 1, with a flag for each living fish and a backup for each branch.
#include <cstdio>
#include <cstring>
#include <utility>

int MAP[6][6], D[17], X[17], Y[17], MAX;
bool alive[17];
int dx[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};

void Move(int sx, int sy) {
    for (int i = 1; i <= 16; i++) {
        if (alive[i] == false) continue;
        int cnt = 0;
        while (cnt++ < 8) {
            int nx = X[i] + dx[D[i]];
            int ny = Y[i] + dy[D[i]];
            if (nx < 1 || ny < 1 || nx > 4 || ny > 4 || (nx == sx && ny == sy)) {
                // bug fish_move: if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4 || (nx == sx && ny == sy)) {
                // bug fish_move: if (nx < 1 || ny < 1 || nx > 4 || ny > 4) {
                D[i]++;
                if (D[i] > 8) D[i] = 1;
                // bug fish_move: if (D[i] > 8) D[i] = 0;
                continue;
            }
            int j = MAP[nx][ny];
            std::swap(MAP[X[i]][Y[i]], MAP[nx][ny]);
            X[j] = X[i], Y[j] = Y[i];
            X[i] = nx, Y[i] = ny;
            break;
        }
    }
}

void DFS(int x, int y, int d, int total) {
    if (total > MAX) MAX = total;
    Move(x, y);
    int cMAP[6][6], cD[17], cX[17], cY[17];
    memcpy(cMAP, MAP, sizeof(MAP));
    memcpy(cD, D, sizeof(D));
    memcpy(cX, X, sizeof(X));
    memcpy(cY, Y, sizeof(Y));
    int nx = x, ny = y;
    while (1) {
        nx += dx[d];
        ny += dy[d];
        if (nx < 1 || ny < 1 || nx > 4 || ny > 4) return;
        int prey = MAP[nx][ny];
        if (prey == 0) continue;
        // bug shark_move: if (prey == 0) return;
        alive[prey] = false;
        MAP[nx][ny] = 0;
        DFS(nx, ny, D[prey], total + prey);
        alive[prey] = true;
        // bug restore: ;
        memcpy(MAP, cMAP, sizeof(MAP));
        memcpy(D, cD, sizeof(D));
        // bug restore: ;
        memcpy(X, cX, sizeof(X));
        memcpy(Y, cY, sizeof(Y));
        // bug restore: memcpy(Y, cX, sizeof(Y));
    }
}

int main() {
    for (int i = 1; i <= 4; i++) {
        for (int j = 1; j <= 4; j++) {
            int n, d;
            scanf("%d %d", &n, &d);
            MAP[i][j] = n, D[n] = d, X[n] = i, Y[n] = j, alive[n] = true;
        }
    }
    int n = MAP[1][1];
    alive[n] = false;
    MAP[1][1] = 0;
    DFS(1, 1, D[n], n);
    // bug setup: DFS(0, 0, D[n], n);
    printf("%d\n", MAX);
}
