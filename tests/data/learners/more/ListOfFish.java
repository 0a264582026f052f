// A sorted list of fish, and a shark object that carries the total.
import java.io.*;
import java.util.*;

public class Main {
    static class Fish {
        int id, x, y, dir;
        boolean dead;

        Fish(int id, int x, int y, int dir, boolean dead) {
            this.id = id;
            this.x = x;
            this.y = y;
            this.dir = dir;
            this.dead = dead;
        }
    }

    static int[] dx = {-1, -1, 0, 1, 1, 1, 0, -1};
    static int[] dy = {0, -1, -1, -1, 0, 1, 1, 1};
    static int answer = 0;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int[][] arr = new int[4][4];
        List<Fish> list = new ArrayList<>();
        for (int i = 0; i < 4; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < 4; j++) {
                int id = Integer.parseInt(st.nextToken());
                int dir = Integer.parseInt(st.nextToken()) - 1;
                list.add(new Fish(id, i, j, dir, false));
                arr[i][j] = id;
            }
        }
        Collections.sort(list, (a, b) -> a.id - b.id);
        // bug setup: Collections.sort(list, (a, b) -> b.id - a.id);
        play(arr, list, 0, 0, 0);
        System.out.println(answer);
    }

    static void play(int[][] origin, List<Fish> originList, int x, int y, int sum) {
        int[][] arr = new int[4][4];
        for (int i = 0; i < 4; i++) arr[i] = Arrays.copyOf(origin[i], 4);
        // bug restore: for (int i = 0; i < 4; i++) arr[i] = origin[i];
        List<Fish> list = new ArrayList<>();
        for (Fish f : originList) list.add(new Fish(f.id, f.x, f.y, f.dir, f.dead));
        // bug restore: list.addAll(originList);
        // bug restore: for (Fish f : originList) list.add(new Fish(f.id, f.x, f.y, f.dir, false));
        Fish prey = list.get(arr[x][y] - 1);
        // bug shark_move: Fish prey = list.get(arr[x][y]);
        prey.dead = true;
        arr[x][y] = -1;
        sum += prey.id;
        answer = Math.max(answer, sum);
        for (Fish f : list) if (!f.dead) swim(f, arr, list);
        arr[x][y] = 0;
        for (int k = 1; k < 4; k++) {
            int nx = x + dx[prey.dir] * k;
            int ny = y + dy[prey.dir] * k;
            // bug shark_move: int ny = y + dy[prey.dir];
            if (0 <= nx && nx < 4 && 0 <= ny && ny < 4 && arr[nx][ny] > 0) play(arr, list, nx, ny, sum);
        }
    }

    static void swim(Fish f, int[][] arr, List<Fish> list) {
        for (int i = 0; i < 8; i++) {
            int nd = (f.dir + i) % 8;
            int nx = f.x + dx[nd];
            int ny = f.y + dy[nd];
            if (nx < 0 || nx > 3 || ny < 0 || ny > 3 || arr[nx][ny] == -1) continue;
            arr[f.x][f.y] = arr[nx][ny];
            // bug fish_move: arr[f.x][f.y] = 0;
            if (arr[nx][ny] != 0) {
                Fish temp = list.get(arr[nx][ny] - 1);
                temp.x = f.x;
                temp.y = f.y;
            }
            f.x = nx;
            f.y = ny;
            f.dir = nd;
            // bug fish_move: f.dir = i;
            arr[nx][ny] = f.id;
            return;
        }
    }
}
