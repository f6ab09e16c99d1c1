import java.util.HashSet;
import java.util.Scanner;
import java.util.Set;
import java.util.StringJoiner;

public class Solution {
    record Cell(int x, int y) {}

    record Robot(int x, int y, char heading, boolean lost) {}

    static Robot drive(int maxX, int maxY, Set<Cell> scents, Robot robot, String commands) {
        // en: Your turn: return the robot as it is after its commands. All robots share `scents`.
        // es: Te toca: devuelve el robot tal como queda al final. Todos comparten `scents`.
        return robot;
    }

    static String solve(String text) {
        Scanner input = new Scanner(text);
        int maxX = input.nextInt();
        int maxY = input.nextInt();
        Set<Cell> scents = new HashSet<>();
        StringJoiner answers = new StringJoiner("\n");
        while (input.hasNextInt()) {
            Robot start = new Robot(input.nextInt(), input.nextInt(), input.next().charAt(0), false);
            String commands = input.hasNext("[A-Z]+") ? input.next() : "";
            Robot end = drive(maxX, maxY, scents, start, commands);
            String fate = end.lost() ? " LOST" : "";
            answers.add(end.x() + " " + end.y() + " " + end.heading() + fate);
        }
        return answers.toString();
    }

    public static void main(String[] arguments) {
        System.out.println(solve(new Scanner(System.in).useDelimiter("\\A").next()));
    }
}
