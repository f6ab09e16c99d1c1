import java.util.Arrays;
import java.util.Scanner;

public class Solution {
    record World(int[][] grid, int column, int row, char heading) {}

    static World walk(World start, int steps) {
        // en: Your turn: return the grid and the ant as they are after the steps.
        // es: Te toca: devuelve la matriz y la hormiga tal como quedan tras los pasos.
        return start;
    }

    static String solve(String text) {
        Scanner input = new Scanner(text);
        int[][] grid = Arrays.stream(input.nextLine().trim().split("]"))
                .map(row -> row.chars().filter(Character::isDigit).map(digit -> digit - '0').toArray())
                .toArray(int[][]::new);
        World start = new World(grid, input.nextInt(), input.nextInt(), input.next().charAt(0));
        World end = walk(start, input.nextInt());
        String ant = end.column() + " " + end.row() + " " + end.heading();
        return Arrays.deepToString(end.grid()) + "\n" + ant;
    }

    public static void main(String[] arguments) {
        System.out.println(solve(new Scanner(System.in).useDelimiter("\\A").next()));
    }
}
