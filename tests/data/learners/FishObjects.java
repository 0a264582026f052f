// A grid of numbers and an array of objects, both copied for each branch.
import java.util.*;

public class Main {
    static class Fish {
        int r, c, dir;
        boolean alive = true;

        Fish(int r, int c, int dir) {
            this.r = r;
            this.c = c;
            this.dir = dir;
        }

        Fish copy() {
            Fish other = new Fish(r, c, dir);
            other.alive = alive;
            // bug restore: ;
            return other;
        }
    }

    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, -1, -1, -1, 0, 1, 1, 1};
    static int max;

    static void moveFish(int[][] map, Fish[] fishes) {
        for (int n = 1; n <= 16; n++) {
            Fish fish = fishes[n];
            if (!fish.alive) continue;
            // bug fish_move: ;
            for (int i = 0; i < 8; i++) {
                int d = (fish.dir + i) % 8;
                // bug fish_move: int d = fish.dir + i;
                // bug fish_move: int d = fish.dir = (fish.dir + i) % 8;
                int nr = fish.r + dr[d], nc = fish.c + dc[d];
                if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4 || map[nr][nc] == -1) continue;
                // bug fish_move: if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4 || map[nr][nc] <= 0) continue;
                // bug fish_move: if (map[nr][nc] == -1 || nr < 0 || nr >= 4 || nc < 0 || nc >= 4) continue;
                int other = map[nr][nc];
                map[fish.r][fish.c] = other;
                if (other > 0) {
                    fishes[other].r = fish.r;
                    fishes[other].c = fish.c;
                    // bug fish_move: fishes[other].c = nc;
                }
                map[nr][nc] = n;
                fish.r = nr;
                fish.c = nc;
                fish.dir = d;
                // bug fish_move: ;
                break;
                // bug fish_move: ;
            }
        }
    }

    static void dfs(int[][] map, Fish[] fishes, int r, int c, int dir, int sum) {
        max = Math.max(max, sum);
        moveFish(map, fishes);
        for (int dist = 1; dist < 4; dist++) {
            int nr = r + dr[dir] * dist, nc = c + dc[dir] * dist;
            // bug shark_move: int nr = r + dc[dir] * dist, nc = c + dr[dir] * dist;
            if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4 || map[nr][nc] == 0) continue;
            // bug shark_move: if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4 || map[nr][nc] == 0) return;
            // bug shark_move: if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4) continue;
            int[][] newMap = new int[4][];
            for (int i = 0; i < 4; i++) newMap[i] = map[i].clone();
            // bug restore: newMap = map.clone();
            Fish[] newFishes = new Fish[17];
            for (int i = 1; i <= 16; i++) newFishes[i] = fishes[i].copy();
            // bug restore: newFishes = fishes.clone();
            int eaten = map[nr][nc];
            newFishes[eaten].alive = false;
            // bug shark_move: fishes[eaten].alive = false;
            newMap[r][c] = 0;
            // bug shark_move: ;
            newMap[nr][nc] = -1;
            dfs(newMap, newFishes, nr, nc, newFishes[eaten].dir, sum + eaten);
            // bug score: dfs(newMap, newFishes, nr, nc, newFishes[eaten].dir, sum += eaten);
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[][] map = new int[4][4];
        Fish[] fishes = new Fish[17];
        // bug setup: Fish[] fishes = new Fish[16];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                map[i][j] = sc.nextInt();
                fishes[map[i][j]] = new Fish(i, j, sc.nextInt() - 1);
                // bug setup: fishes[map[i][j]] = new Fish(i, j, sc.nextInt());
            }
        }
        int first = map[0][0];
        fishes[first].alive = false;
        map[0][0] = -1;
        dfs(map, fishes, 0, 0, fishes[first].dir, first);
        // bug score: dfs(map, fishes, 0, 0, fishes[first].dir, map[0][0]);
        System.out.println(max);
    }
}
