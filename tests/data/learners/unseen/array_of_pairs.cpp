// An array of pairs, copied into a local one, and a map from a fish to its cell.
#include <algorithm>
#include <iostream>
#include <map>
using namespace std;

typedef pair<int, int> pii;
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};
// bug fish_move: int dc[8] = {0, -1, -1, -1, 0, 1, 1, 0};
int res;

void go(pii prev[4][4], int sr, int sc, int cnt) {
    pii cur[4][4];
    map<int, pii> loc;
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            cur[i][j] = prev[i][j];
            loc[cur[i][j].first] = {i, j};
        }
    int sd = cur[sr][sc].second;
    cnt += cur[sr][sc].first;
    loc.erase(cur[sr][sc].first);
    // bug shark_move: ;
    cur[sr][sc].first = 0;
    res = max(res, cnt);
    for (int k = 1; k <= 16; k++) {
        if (loc.count(k) == 0) continue;
        int r = loc[k].first, c = loc[k].second;
        int d = cur[r][c].second;
        for (int i = 0; i < 8; i++, d = (d + 1) % 8) {
            // bug fish_move: for (int i = 0; i < 8; i++, d = (d + i) % 8) {
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nc < 0 || nr >= 4 || nc >= 4) continue;
            if (nr == sr && nc == sc) continue;
            // bug fish_move: if (nr == sr || nc == sc) continue;
            cur[r][c].second = d;
            // bug fish_move: cur[nr][nc].second = d;
            loc[cur[nr][nc].first] = {r, c};
            // bug fish_move: ;
            swap(cur[r][c], cur[nr][nc]);
            break;
        }
    }
    for (int nr = sr + dr[sd], nc = sc + dc[sd]; nr >= 0 && nc >= 0 && nr < 4 && nc < 4; nr += dr[sd], nc += dc[sd]) {
        if (cur[nr][nc].first) go(cur, nr, nc, cnt);
        // bug restore: if (cur[nr][nc].first) go(prev, nr, nc, cnt);
    }
}

int main() {
    ios::sync_with_stdio(false);
    pii sea[4][4];
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            cin >> sea[i][j].first >> sea[i][j].second;
            sea[i][j].second--;
            // bug setup: sea[i][j].first--;
        }
    go(sea, 0, 0, 0);
    cout << res << endl;
}
