// One int[4][4][2], searched for each fish, with a method that copies it.
import java.util.Scanner;

public class Main {
    static final int[][] DELTA = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}};
    // bug fish_move: static final int[][] DELTA = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}, {1, 0}, {1, 1}, {-1, 1}, {0, 1}};

    static int[][][] deepCopy(int[][][] map) {
        int[][][] ret = new int[4][4][];
        for (int r = 0; r < 4; r++)
            for (int c = 0; c < 4; c++)
                ret[r][c] = map[r][c].clone();
                // bug restore: ret[r][c] = map[r][c];
        return ret;
    }

    static boolean isIn(int r, int c) {
        return r >= 0 && c >= 0 && r < 4 && c < 4;
        // bug fish_move: return r > 0 && c > 0 && r < 4 && c < 4;
    }

    static void moveAll(int[][][] map, int sharkR, int sharkC) {
        next:
        for (int num = 1; num <= 16; num++) {
            for (int r = 0; r < 4; r++) {
                for (int c = 0; c < 4; c++) {
                    if (map[r][c][0] != num) continue;
                    while (true) {
                        int d = map[r][c][1];
                        int nr = r + DELTA[d][0], nc = c + DELTA[d][1];
                        if (isIn(nr, nc) && (nr != sharkR || nc != sharkC)) {
                            // bug fish_move: if (isIn(nr, nc) && nr != sharkR && nc != sharkC) {
                            int[] tmp = map[r][c];
                            map[r][c] = map[nr][nc];
                            map[nr][nc] = tmp;
                            continue next;
                            // bug fish_move: break;
                        }
                        map[r][c][1] = (d + 1) % 8;
                        // bug fish_move: map[r][c][1] = (d + 1) % 7;
                    }
                }
            }
        }
    }

    static int search(int[][][] map, int r, int c) {
        int eat = map[r][c][0], d = map[r][c][1], max = 0;
        map[r][c][0] = 0;
        moveAll(map, r, c);
        for (int nr = r + DELTA[d][0], nc = c + DELTA[d][1]; isIn(nr, nc); nr += DELTA[d][0], nc += DELTA[d][1]) {
            if (map[nr][nc][0] == 0) continue;
            max = Math.max(max, search(deepCopy(map), nr, nc));
            // bug restore: max = Math.max(max, search(map, nr, nc));
        }
        return max + eat;
        // bug score: return max + map[r][c][0];
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int[][][] map = new int[4][4][2];
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                map[r][c][0] = sc.nextInt();
                map[r][c][1] = sc.nextInt() - 1;
            }
        }
        System.out.println(search(map, 0, 0));
    }
}
