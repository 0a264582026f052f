import java.awt.Point;
import java.util.Scanner;

/** Each cell is a Point: x is the fish's number, and y its direction. */
public class SharedPoints {
    static int[] dr = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dc = {0, -1, -1, -1, 0, 1, 1, 1};
    static int best;

    static void move(Point[][] sea, int number, int sr, int sc) {
        for (int r = 0; r < 4; r++) {
            for (int c = 0; c < 4; c++) {
                if (sea[r][c].x != number) continue;
                Point fish = sea[r][c];
                while (true) {
                    int nr = r + dr[fish.y], nc = c + dc[fish.y];
                    if (nr >= 0 && nr < 4 && nc >= 0 && nc < 4 && (nr != sr || nc != sc)) {
                        sea[r][c] = sea[nr][nc];
                        sea[nr][nc] = fish;
                        return;
                    }
                    fish.y = (fish.y + 1) % 8;
                }
            }
        }
    }

    static void search(Point[][] given, int r, int c, int sum) {
        Point[][] sea = new Point[4][4];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                sea[i][j] = given[i][j];
            }
        }
        int d = sea[r][c].y;
        sum += sea[r][c].x;
        sea[r][c].x = 0;
        best = Math.max(best, sum);
        for (int number = 1; number <= 16; number++) move(sea, number, r, c);
        for (int k = 1; k <= 3; k++) {
            int nr = r + dr[d] * k, nc = c + dc[d] * k;
            if (nr < 0 || nr >= 4 || nc < 0 || nc >= 4) break;
            if (sea[nr][nc].x > 0) search(sea, nr, nc, sum);
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        Point[][] sea = new Point[4][4];
        for (int i = 0; i < 4; i++) {
            for (int j = 0; j < 4; j++) {
                sea[i][j] = new Point(in.nextInt(), in.nextInt() - 1);
            }
        }
        search(sea, 0, 0, 0);
        System.out.println(best);
    }
}
