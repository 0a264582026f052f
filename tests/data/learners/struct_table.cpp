// A global grid and table of structs, saved in locals around each branch.
#include <cstring>
#include <iostream>
using namespace std;

struct Fish {
    int x, y, dir;
    bool live;
};

int dx[] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
int dy[] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
int sea[4][4], answer;
Fish fish[20];

void swapFish(int a, int b) {
    Fish temp = fish[a];
    fish[a].x = fish[b].x;
    fish[a].y = fish[b].y;
    fish[b].x = temp.x;
    fish[b].y = temp.y;
    // bug fish_move: fish[b].y = fish[a].y;
}

void moveFish() {
    for (int i = 1; i <= 16; i++) {
        // bug fish_move: for (int i = 1; i < 16; i++) {
        if (!fish[i].live) continue;
        // bug fish_move: ;
        // bug fish_move: if (!fish[i].live) break;
        int x = fish[i].x, y = fish[i].y, d = fish[i].dir;
        for (int turn = 0; turn < 8; turn++) {
            int nx = x + dx[d], ny = y + dy[d];
            if (nx >= 0 && ny >= 0 && nx < 4 && ny < 4 && sea[nx][ny] != -1) {
                // bug fish_move: if (nx >= 0 && ny >= 0 && nx < 4 && ny < 4 && sea[nx][ny] > 0) {
                // bug fish_move: if (nx > 0 && ny > 0 && nx < 4 && ny < 4 && sea[nx][ny] != -1) {
                fish[i].dir = d;
                // bug fish_move: ;
                if (sea[nx][ny] == 0) {
                    fish[i].x = nx;
                    fish[i].y = ny;
                    sea[x][y] = 0;
                    // bug fish_move: ;
                    sea[nx][ny] = i;
                } else {
                    swapFish(i, sea[nx][ny]);
                    swap(sea[x][y], sea[nx][ny]);
                }
                break;
            }
            d++;
            if (d == 9) d = 1;
            // bug fish_move: if (d == 8) d = 1;
        }
    }
}

void dfs(int x, int y, int d, int sum) {
    answer = max(answer, sum);
    // bug score: answer = sum;
    int savedSea[4][4];
    // bug restore: static int savedSea[4][4];
    Fish savedFish[20];
    memcpy(savedSea, sea, sizeof(sea));
    memcpy(savedFish, fish, sizeof(fish));
    moveFish();
    for (int i = 1; i <= 3; i++) {
        // bug shark_move: for (int i = 1; i < 3; i++) {
        int nx = x + dx[d] * i, ny = y + dy[d] * i;
        // bug shark_move: int nx = x + dy[d] * i, ny = y + dx[d] * i;
        if (nx < 0 || ny < 0 || nx >= 4 || ny >= 4) break;
        if (sea[nx][ny] == 0) continue;
        // bug shark_move: if (sea[nx][ny] == 0) break;
        int eaten = sea[nx][ny];
        sea[x][y] = 0;
        // bug shark_move: ;
        sea[nx][ny] = -1;
        fish[eaten].live = false;
        // bug shark_move: ;
        dfs(nx, ny, fish[eaten].dir, sum + eaten);
        // bug shark_move: dfs(ny, nx, fish[eaten].dir, sum + eaten);
        // bug shark_move: dfs(nx, ny, d, sum + eaten);
        // bug score: dfs(nx, ny, fish[eaten].dir, sum + sea[nx][ny]);
        fish[eaten].live = true;
        // bug restore: ;
        sea[nx][ny] = eaten;
        sea[x][y] = -1;
    }
    memcpy(sea, savedSea, sizeof(sea));
    memcpy(fish, savedFish, sizeof(fish));
    // bug restore: ;
    // bug restore: memcpy(fish, savedFish, sizeof(sea));
}

int main() {
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int a, b;
            cin >> a >> b;
            sea[i][j] = a;
            fish[a] = {i, j, b, true};
            // bug setup: fish[a] = {i, j, b - 1, true};
        }
    }
    int first = sea[0][0];
    fish[first].live = false;
    // bug setup: ;
    sea[0][0] = -1;
    dfs(0, 0, fish[first].dir, first);
    // bug score: dfs(0, 0, fish[first].dir, 0);
    cout << answer << '\n';
}
