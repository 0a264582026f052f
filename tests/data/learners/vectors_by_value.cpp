// A vector of pairs, passed by value; each fish is found by scanning.
#include <algorithm>
#include <cstdio>
#include <vector>
using namespace std;
typedef vector<vector<pair<int, int>>> Board;

const int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
const int dc[8] = {0, -1, -1, -1, 0, 1, 1, 1};

bool inside(int r, int c) { return 0 <= r && r < 4 && 0 <= c && c < 4; }

pair<int, int> locate(const Board &board, int number) {
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++)
            if (board[r][c].first == number) return {r, c};
    return {-1, -1};
}

void swim(Board &board, int sr, int sc) {
    // bug fish_move/restore: void swim(Board board, int sr, int sc) {
    for (int number = 1; number <= 16; number++) {
        auto [r, c] = locate(board, number);
        if (r < 0) continue;
        // bug fish_move: if (r <= 0) continue;
        // bug fish_move: ;
        int &d = board[r][c].second;
        // bug fish_move: int d = board[r][c].second;
        while (!inside(r + dr[d], c + dc[d]) || (r + dr[d] == sr && c + dc[d] == sc))
            // bug fish_move: while (!inside(r + dr[d], c + dc[d]) || r + dr[d] == sr || c + dc[d] == sc)
            // bug fish_move: while (!inside(r + dr[d], c + dc[d]))
            d = (d + 1) % 8;
        // bug fish_move: d = (d + 7) % 8;
        // bug fish_move: d = (d + 1) % 7;
        swap(board[r][c], board[r + dr[d]][c + dc[d]]);
        // bug fish_move: swap(board[r][c].first, board[r + dr[d]][c + dc[d]].first);
    }
}

int hunt(Board board, int r, int c) {
    // bug restore: int hunt(Board &board, int r, int c) {
    int meal = board[r][c].first, d = board[r][c].second;
    board[r][c].first = 0;
    // bug setup/shark_move: ;
    swim(board, r, c);
    int best = 0;
    for (int k = 1; k < 4; k++) {
        // bug shark_move: for (int k = 2; k < 4; k++) {
        int nr = r + k * dr[d], nc = c + k * dc[d];
        if (inside(nr, nc) && board[nr][nc].first)
            // bug shark_move: if (inside(nr, nc))
            // bug shark_move: if (board[nr][nc].first && inside(nr, nc))
            best = max(best, hunt(board, nr, nc));
        // bug score: best += hunt(board, nr, nc);
        // bug score: best = hunt(board, nr, nc);
    }
    return meal + best;
    // bug score: return max(meal, best);
}

int main() {
    Board board(4, vector<pair<int, int>>(4));
    for (int r = 0; r < 4; r++)
        for (int c = 0; c < 4; c++) {
            int a, b;
            scanf("%d %d", &a, &b);
            board[r][c] = {a, b - 1};
            // bug setup: board[r][c] = {a, b % 8};
            // bug setup: board[c][r] = {a, b - 1};
        }
    printf("%d\n", hunt(board, 0, 0));
}
