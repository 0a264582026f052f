// Static arrays for the grid and the fish, backed up before the fish move.
import java.io.*;
import java.util.*;

public class Main {
    static final int[] dy = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    static final int[] dx = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    static int[][] board = new int[4][4];
    static int[] fy = new int[17], fx = new int[17], fd = new int[17];
    static boolean[] eaten = new boolean[17];
    static int result;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++) {
                int no = Integer.parseInt(st.nextToken());
                board[i][j] = no;
                fy[no] = i;
                fx[no] = j;
                fd[no] = Integer.parseInt(st.nextToken());
                // bug setup: fd[no] = Integer.parseInt(st.nextToken()) - 1;
            }
        }
        recur(0, 0, 0);
        System.out.println(result);
    }

    static void recur(int y, int x, int total) {
        int[][] oldBoard = new int[4][];
        for (int i = 0; i < 4; i++) oldBoard[i] = board[i].clone();
        int[] oldY = fy.clone(), oldX = fx.clone();
        int[] oldD = fd.clone();
        // bug restore: int[] oldD = fd;
        int no = board[y][x];
        eaten[no] = true;
        board[y][x] = 0;
        result = Math.max(result, total + no);
        moveFish(y, x);
        // bug fish_move: moveFish(x, y);
        for (int i = 1; i <= 3; i++) {
            int ny = y + dy[fd[no]] * i;
            int nx = x + dx[fd[no]] * i;
            if (ny < 0 || nx < 0 || ny >= 4 || nx >= 4) break;
            if (board[ny][nx] != 0) recur(ny, nx, total + no);
            // bug score: if (board[ny][nx] != 0) recur(ny, nx, total + board[ny][nx]);
        }
        eaten[no] = false;
        // bug restore: ;
        board = oldBoard;
        fy = oldY;
        fx = oldX;
        fd = oldD;
    }

    static void moveFish(int sy, int sx) {
        for (int no = 1; no < 17; no++) {
            if (eaten[no]) continue;
            // bug fish_move: if (eaten[no]) return;
            int y = fy[no], x = fx[no];
            while (true) {
                int ny = y + dy[fd[no]];
                int nx = x + dx[fd[no]];
                if (ny >= 0 && nx >= 0 && ny < 4 && nx < 4 && !(ny == sy && nx == sx)) {
                    int other = board[ny][nx];
                    board[y][x] = other;
                    board[ny][nx] = no;
                    fy[other] = y;
                    fx[other] = x;
                    // bug fish_move: fx[other] = y;
                    fy[no] = ny;
                    fx[no] = nx;
                    break;
                }
                fd[no] = fd[no] % 8 + 1;
                // bug fish_move: fd[no] = (fd[no] + 1) % 8;
            }
        }
    }
}
