// The whole game in one struct, passed by value.
#include <stdio.h>

typedef struct {
    int map[4][4];
    int row[17], col[17], dir[17], dead[17];
} State;

const int dr[9] = {0, -1, -1, 0, 1, 1, 1, 0, -1};
const int dc[9] = {0, 0, -1, -1, -1, 0, 1, 1, 1};
// bug fish_move: const int dc[9] = {0, 0, -1, -1, -1, 0, 1, 1, -1};
int result;

int outside(int r, int c) {
    return r < 0 || r > 3 || c < 0 || c > 3;
    // bug fish_move: return r < 0 || r > 4 || c < 0 || c > 4;
}

void move_fish(State *s, int sr, int sc) {
    for (int n = 1; n <= 16; n++) {
        if (s->dead[n]) continue;
        int r = s->row[n], c = s->col[n];
        int nr = r + dr[s->dir[n]], nc = c + dc[s->dir[n]];
        while (outside(nr, nc) || (nr == sr && nc == sc)) {
            // bug fish_move: while (outside(nr, nc) || nr == sr || nc == sc) {
            s->dir[n] = s->dir[n] % 8 + 1;
            // bug fish_move: s->dir[n] = (s->dir[n] + 1) % 9;
            nr = r + dr[s->dir[n]];
            nc = c + dc[s->dir[n]];
        }
        int m = s->map[nr][nc];
        s->row[m] = r, s->col[m] = c;
        // bug fish_move: s->row[m] = nr, s->col[m] = nc;
        s->row[n] = nr, s->col[n] = nc;
        s->map[r][c] = m;
        s->map[nr][nc] = n;
    }
}

void go(State s, int r, int c, int sum) {
    int n = s.map[r][c];
    s.dead[n] = 1;
    s.map[r][c] = 0;
    // bug shark_move: ;
    sum += n;
    if (result < sum) result = sum;
    move_fish(&s, r, c);
    // bug fish_move: move_fish(&s, 0, 0);
    for (int nr = r + dr[s.dir[n]], nc = c + dc[s.dir[n]]; !outside(nr, nc); nr += dr[s.dir[n]], nc += dc[s.dir[n]]) {
        if (s.map[nr][nc] != 0) go(s, nr, nc, sum);
    }
}

int main(void) {
    State s = {0};
    for (int i = 0; i < 4; i++)
        for (int j = 0; j < 4; j++) {
            int a, b;
            scanf("%d %d", &a, &b);
            s.map[i][j] = a;
            s.row[a] = i, s.col[a] = j, s.dir[a] = b;
        }
    go(s, 0, 0, 0);
    // bug score: go(s, 0, 0, s.map[0][0]);
    printf("%d", result);
    return 0;
}
