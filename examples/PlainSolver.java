// The usual solution in Java: a copy of the board for each branch.
import java.util.Scanner;

public class PlainSolver {
    static final int[] DOWN = {-1, -1, 0, 1, 1, 1, 0, -1}, RIGHT = {0, -1, -1, -1, 0, 1, 1, 1};

    static class Fish {
        final int number, direction;

        Fish(int number, int direction) {
            this.number = number;
            this.direction = direction;
        }
    }

    static boolean inside(int row, int column) {
        return 0 <= row && row < 4 && 0 <= column && column < 4;
    }

    static void swim(Fish[][] sea, int number, int sharkRow, int sharkColumn) {
        for (int cell = 0; cell < 16; cell++) {
            int row = cell / 4, column = cell % 4;
            if (sea[row][column] == null || sea[row][column].number != number) continue;
            for (int direction = sea[row][column].direction; ; direction = (direction + 1) % 8) {
                int r = row + DOWN[direction], c = column + RIGHT[direction];
                if (!inside(r, c) || r == sharkRow && c == sharkColumn) continue;
                sea[row][column] = sea[r][c];
                sea[r][c] = new Fish(number, direction);
                return;
            }
        }
    }

    static int eat(Fish[][] before, int row, int column) {
        Fish[][] sea = new Fish[4][];
        for (int r = 0; r < 4; r++) sea[r] = before[r].clone();
        Fish meal = sea[row][column];
        sea[row][column] = null;
        for (int number = 1; number <= 16; number++) swim(sea, number, row, column);
        int best = 0;
        while (inside(row += DOWN[meal.direction], column += RIGHT[meal.direction]))
            if (sea[row][column] != null) best = Math.max(best, eat(sea, row, column));
        return meal.number + best;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        Fish[][] sea = new Fish[4][4];
        for (int cell = 0; cell < 16; cell++) sea[cell / 4][cell % 4] = new Fish(input.nextInt(), input.nextInt() - 1);
        System.out.println(eat(sea, 0, 0));
    }
}
