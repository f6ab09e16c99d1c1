import java.util.Scanner;
import java.util.StringJoiner;

public class Solution {
    record Rover(int x, int y, char heading) {}

    static Rover drive(int maxX, int maxY, Rover rover, String commands) {
        // en: Your turn: return the rover as it is after its commands.
        // es: Te toca: devuelve el robot tal como queda al terminar de moverse.
        return rover;
    }

    static String solve(String text) {
        Scanner input = new Scanner(text);
        int maxX = input.nextInt();
        int maxY = input.nextInt();
        StringJoiner answers = new StringJoiner("\n");
        while (input.hasNextInt()) {
            Rover start = new Rover(input.nextInt(), input.nextInt(), input.next().charAt(0));
            String commands = input.hasNext("[A-Z]+") ? input.next() : "";
            Rover end = drive(maxX, maxY, start, commands);
            answers.add(end.x() + " " + end.y() + " " + end.heading());
        }
        return answers.toString();
    }

    public static void main(String[] arguments) {
        System.out.println(solve(new Scanner(System.in).useDelimiter("\\A").next()));
    }
}
