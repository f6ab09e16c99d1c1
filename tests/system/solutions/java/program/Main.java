import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Scanner;

/** A program that takes the path of its input. */
final class Main {
    private Main() {}

    public static void main(String[] args) throws Exception {
        Scanner words = new Scanner(Files.readString(Path.of(args[0])));
        words.nextLine();
        while (words.hasNext()) {
            int x = words.nextInt();
            int y = words.nextInt();
            int way = "NESW".indexOf(words.next());
            for (char command : words.next().toCharArray()) {
                if (command != 'M') way = (way + (command == 'R' ? 1 : 3)) % 4;
                else if (way % 2 == 0) y += 1 - way;
                else x += 2 - way;
            }
            System.out.println(x + " " + y + " " + "NESW".charAt(way));
        }
    }
}
