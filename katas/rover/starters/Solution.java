import java.util.Scanner;

public class Solution {
    record Rover(int x, int y, char heading) {}

    static Rover drive(int maxX, int maxY, Rover rover, String commands) {
        // en: Your turn: return the rover as it is after its commands.
        // es: Te toca: devuelve el robot tal como queda tras sus instrucciones.
        return rover;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int maxX = input.nextInt();
        int maxY = input.nextInt();
        while (input.hasNextInt()) {
            Rover start = new Rover(input.nextInt(), input.nextInt(), input.next().charAt(0));
            String commands = input.hasNext("[A-Z]+") ? input.next() : "";
            Rover end = drive(maxX, maxY, start, commands);
            System.out.println(end.x() + " " + end.y() + " " + end.heading());
        }
    }
}
