// A queue of states, each with a grid of Fish or null.
import java.util.*;

public class Main {
    static class Fish {
        int num, dir;

        Fish(int num, int dir) {
            this.num = num;
            this.dir = dir;
        }
    }

    static class State {
        Fish[][] map;
        int r, c, score;

        State(Fish[][] map, int r, int c, int score) {
            this.map = map;
            this.r = r;
            this.c = c;
            this.score = score;
        }
    }

    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1}, dc = {0, -1, -1, -1, 0, 1, 1, 1};

    static Fish[][] copyMap(Fish[][] map) {
        Fish[][] copy = new Fish[4][4];
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++)
                if (map[i][j] != null) copy[i][j] = new Fish(map[i][j].num, map[i][j].dir);
                // bug restore: copy[i][j] = map[i][j];
        return copy;
    }

    static boolean out(int r, int c) {
        return r < 0 || r >= 4 || c < 0 || c >= 4;
        // bug fish_move: return r < 0 || r > 4 || c < 0 || c > 4;
    }

    static void move(Fish[][] map, int num, int sharkR, int sharkC) {
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                Fish fish = map[r][c];
                if (fish == null || fish.num != num) continue;
                for (int i = 0; i < 8; i++) {
                    // bug fish_move: for (int i = 1; i < 8; i++) {
                    int d = (fish.dir + i) % 8;
                    int nr = r + dr[d], nc = c + dc[d];
                    if (out(nr, nc) || (nr == sharkR && nc == sharkC)) continue;
                    // bug fish_move: if (out(nr, nc) || map[nr][nc] == null) continue;
                    fish.dir = d;
                    // bug fish_move: ;
                    map[r][c] = map[nr][nc];
                    map[nr][nc] = fish;
                    return;
                }
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Fish[][] start = new Fish[4][4];
        for (int i = 0; i < 4; i++)
            for (int j = 0; j < 4; j++) start[i][j] = new Fish(in.nextInt(), in.nextInt() - 1);
        Queue<State> queue = new LinkedList<>();
        queue.offer(new State(start, 0, 0, 0));
        int ans = 0;
        while (!queue.isEmpty()) {
            State now = queue.poll();
            Fish prey = now.map[now.r][now.c];
            now.map[now.r][now.c] = null;
            // bug shark_move: ;
            int score = now.score + prey.num;
            if (ans < score) ans = score;
            // bug score: ans = score;
            for (int num = 1; num <= 16; num++) move(now.map, num, now.r, now.c);
            for (int k = 1; k <= 3; k++) {
                int nr = now.r + dr[prey.dir] * k, nc = now.c + dc[prey.dir] * k;
                if (out(nr, nc)) break;
                // bug shark_move: if (out(nr, nc) || now.map[nr][nc] == null) break;
                if (now.map[nr][nc] != null) queue.offer(new State(copyMap(now.map), nr, nc, score));
            }
        }
        System.out.println(ans);
    }
}
