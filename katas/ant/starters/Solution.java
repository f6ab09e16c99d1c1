import java.util.Arrays;
import java.util.Scanner;

public class Solution {
    record World(int[][] grid, int column, int row, char heading) {}

    static World walk(World start, int steps) {
        // en: Your turn: return the grid and the ant as they are after the steps.
        // es: Te toca: devuelve la matriz y la hormiga tal como quedan tras los pasos.
        return start;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int[][] grid = Arrays.stream(input.nextLine().trim().split("]"))
                .map(row -> row.chars().filter(Character::isDigit).map(digit -> digit - '0').toArray())
                .toArray(int[][]::new);
        World start = new World(grid, input.nextInt(), input.nextInt(), input.next().charAt(0));
        World end = walk(start, input.nextInt());
        System.out.println(Arrays.deepToString(end.grid()));
        System.out.println(end.column() + " " + end.row() + " " + end.heading());
    }
}
