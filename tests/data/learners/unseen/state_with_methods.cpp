// A struct with methods, copied for each branch.
#include <cstdio>

const int SHARK = 100, EMPTY = 0;
const int dir[8][2] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};

struct FISH {
    int y, x, d;
    bool dead;
};

struct Sea {
    int grid[4][4];
    FISH fish[17];

    bool canGo(int y, int x) {
        if (y < 0 || y > 3 || x < 0 || x > 3) return false;
        // bug fish_move: if (y < 0 || y > 3 || x < 0 || y > 3) return false;
        return grid[y][x] != SHARK;
    }

    void moveFish(int n) {
        FISH &f = fish[n];
        // bug fish_move: FISH f = fish[n];
        while (!canGo(f.y + dir[f.d][0], f.x + dir[f.d][1])) f.d = (f.d + 1) % 8;
        int ny = f.y + dir[f.d][0];
        int nx = f.x + dir[f.d][1];
        // bug fish_move: int nx = f.x + dir[f.d][0];
        int t = grid[ny][nx];
        if (t != EMPTY) {
            fish[t].y = f.y;
            fish[t].x = f.x;
        }
        grid[f.y][f.x] = t;
        grid[ny][nx] = n;
        f.y = ny;
        f.x = nx;
    }
};

int dfs(Sea sea, int y, int x) {
    // bug restore: int dfs(Sea &sea, int y, int x) {
    int n = sea.grid[y][x], d = sea.fish[n].d, ret = 0;
    sea.fish[n].dead = true;
    sea.grid[y][x] = SHARK;
    // bug fish_move: sea.grid[y][x] = EMPTY;
    for (int i = 1; i <= 16; i++)
        if (!sea.fish[i].dead) sea.moveFish(i);
        // bug fish_move: sea.moveFish(i);
    sea.grid[y][x] = EMPTY;
    while (true) {
        y += dir[d][0];
        x += dir[d][1];
        if (!sea.canGo(y, x)) break;
        if (sea.grid[y][x] == EMPTY) continue;
        int sub = dfs(sea, y, x);
        if (ret < sub) ret = sub;
        // bug score: ret = sub;
    }
    return ret + n;
}

int main() {
    Sea sea;
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int a, b;
            scanf("%d %d", &a, &b);
            sea.grid[i][j] = a;
            sea.fish[a] = {i, j, b - 1, false};
            // bug setup: sea.fish[a] = {i, j, b, false};
        }
    }
    printf("%d\n", dfs(sea, 0, 0));
}
