// A grid of objects, null where there is no fish, and a sorted list of them for each round.
import java.io.*;
import java.util.*;

class Cell {
    int id, way, y, x;

    Cell(int id, int way, int y, int x) {
        this.id = id;
        this.way = way;
        this.y = y;
        this.x = x;
    }
}

public class Main {
    private static final int[] DY = {0, -1, -1, 0, 1, 1, 1, 0, -1};
    private static final int[] DX = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    private Cell[][] sea = new Cell[4][4];

    private static boolean isOut(int y, int x) {
        return y < 0 || x < 0 || y > 3 || x > 3;
    }

    private Cell[][] copy() {
        Cell[][] result = new Cell[4][4];
        for (Cell[] row : sea)
            for (Cell cell : row)
                if (cell != null) result[cell.y][cell.x] = new Cell(cell.id, cell.way, cell.y, cell.x);
        // bug restore: if (cell != null) result[cell.y][cell.x] = cell;
        return result;
    }

    private void swim(int sy, int sx) {
        List<Cell> order = new ArrayList<>();
        for (Cell[] row : sea) for (Cell cell : row) if (cell != null) order.add(cell);
        order.sort((a, b) -> a.id - b.id);
        // bug fish_move: order.sort((a, b) -> b.id - a.id);
        // bug fish_move: ;
        for (Cell fish : order) {
            int ny = fish.y + DY[fish.way], nx = fish.x + DX[fish.way];
            while (isOut(ny, nx) || (ny == sy && nx == sx)) {
                // bug fish_move: if (isOut(ny, nx) || (ny == sy && nx == sx)) {
                fish.way = fish.way % 8 + 1;
                // bug fish_move: fish.way = (fish.way + 1) % 8;
                ny = fish.y + DY[fish.way];
                // bug fish_move: ;
                nx = fish.x + DX[fish.way];
            }
            Cell other = sea[ny][nx];
            sea[fish.y][fish.x] = other;
            if (other != null) {
                // bug fish_move: {
                other.y = fish.y;
                other.x = fish.x;
            }
            sea[ny][nx] = fish;
            fish.y = ny;
            fish.x = nx;
        }
    }

    private int hunt(int y, int x) {
        Cell[][] saved = sea;
        sea = copy();
        Cell meal = sea[y][x];
        sea[y][x] = null;
        // bug setup/shark_move: ;
        swim(y, x);
        int best = 0;
        for (int ny = y + DY[meal.way], nx = x + DX[meal.way]; !isOut(ny, nx); ny += DY[meal.way], nx += DX[meal.way]) {
            if (sea[ny][nx] == null) continue;
            // bug shark_move: ;
            // bug shark_move: if (sea[ny][nx] == null) break;
            best = Math.max(best, hunt(ny, nx));
            // bug score: best = Math.min(best, hunt(ny, nx));
        }
        sea = saved;
        // bug restore: ;
        return best + meal.id;
        // bug score: return best + meal.way;
    }

    public static void main(String[] args) throws IOException {
        Main game = new Main();
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        for (int y = 0; y < 4; y++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int x = 0; x < 4; x++) {
                int id = Integer.parseInt(st.nextToken());
                int way = Integer.parseInt(st.nextToken());
                // bug setup: int way = Integer.parseInt(st.nextToken()) - 1;
                game.sea[y][x] = new Cell(id, way, y, x);
            }
        }
        System.out.println(game.hunt(0, 0));
    }
}
