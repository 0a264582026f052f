// Vectors passed by value, a shark struct, and a list of the cells that it can reach.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

struct Info { int y, x, dir; };
const int dy[] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dx[] = {0, -1, -1, -1, 0, 1, 1, 1};
int ans = 0;

bool inRange(int y, int x) { return 0 <= y && y < 4 && 0 <= x && x < 4; }

void fishMove(vector<vector<int>> &board, vector<Info> &fish, Info shark) {
    // bug fish_move: void fishMove(vector<vector<int>> &board, vector<Info> fish, Info shark) {
    for (int i = 1; i <= 16; i++) {
        Info cur = fish[i];
        if (cur.dir == -1) continue;
        for (int k = 0; k < 8; k++) {
            int nd = (cur.dir + k) % 8;
            int ny = cur.y + dy[nd];
            int nx = cur.x + dx[nd];
            // bug fish_move: int nx = cur.x + dx[cur.dir];
            if (!inRange(ny, nx)) continue;
            if (ny == shark.y && nx == shark.x) continue;
            // bug fish_move: if (ny == shark.y && nx == shark.x) break;
            int target = board[ny][nx];
            if (target != 0) fish[target] = {cur.y, cur.x, fish[target].dir};
            // bug fish_move: if (target != 0) fish[target] = cur;
            fish[i] = {ny, nx, nd};
            swap(board[cur.y][cur.x], board[ny][nx]);
            break;
        }
    }
}

void solve(vector<vector<int>> board, vector<Info> fish, int y, int x, int sum) {
    // bug restore: void solve(vector<vector<int>> &board, vector<Info> &fish, int y, int x, int sum) {
    int num = board[y][x];
    Info shark = fish[num];
    fish[num].dir = -1;
    board[y][x] = 0;
    fishMove(board, fish, shark);
    vector<pair<int, int>> cand;
    for (int i = 1; i <= 3; i++) {
        // bug shark_move: for (int i = 0; i < 3; i++) {
        int ny = y + dy[shark.dir] * i, nx = x + dx[shark.dir] * i;
        if (inRange(ny, nx) && board[ny][nx] > 0) cand.push_back({ny, nx});
    }
    if (cand.empty()) ans = max(ans, sum + num);
    // bug score: if (cand.empty()) ans = max(ans, sum);
    for (auto p : cand) solve(board, fish, p.first, p.second, sum + num);
}

int main() {
    vector<vector<int>> board(4, vector<int>(4));
    vector<Info> fish(17);
    for (int i = 0; i < 4; i++) {
        for (int j = 0; j < 4; j++) {
            int a, b;
            cin >> a >> b;
            board[i][j] = a;
            fish[a] = {i, j, b - 1};
            // bug setup: fish[a] = {j, i, b - 1};
        }
    }
    solve(board, fish, 0, 0, 0);
    cout << ans;
}
