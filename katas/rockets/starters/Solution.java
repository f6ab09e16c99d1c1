import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Scanner;
import java.util.stream.Stream;

public class Solution {
    record Shot(int slot, String path) {}

    static Shot aim(int volley, List<Integer> slots, List<String> arena) {
        // en: Your turn: return one of the slots that stand, and a path. Row 0 is nearest, and in
        // en: a row ^ is your rocket, v the enemy's and X an explosion.
        // es: Te toca: devuelve una ranura en pie y una ruta. La fila 0 es la de tu lado, y en
        // es: cada fila ^ es un cohete tuyo, v uno del rival y X uno que arde.
        return new Shot(slots.get(volley % slots.size()), "0".repeat(arena.size() + 1));
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNextLine()) {
            String[] words = input.nextLine().split(" ");
            System.out.println(switch (words[0]) {
                case "hello" -> "bot 1 Mine";
                case "duel" -> "ready";
                case "volley" -> fire(words);
                default -> "done";
            });
        }
    }

    static String fire(String[] words) {
        List<Integer> slots = Stream.of(0, 1, 2).filter(slot -> words[2].charAt(slot) == '1').toList();
        List<String> arena = Arrays.asList(words[4].split("/"));
        Collections.reverse(arena);
        Shot shot = aim(Integer.parseInt(words[1]), slots, arena);
        return "fire " + shot.slot() + " " + shot.path();
    }
}
