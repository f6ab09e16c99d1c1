import java.util.Scanner;
import java.util.StringJoiner;

public class Solution {
    static boolean isMate(String king, String rook, String bishop, String knight) {
        // en: Your turn: say whether the king has no way out. A square is written like "A1".
        // es: Te toca: di si el rey no tiene escapatoria. Una casilla se escribe como "A1".
        return false;
    }

    static String solve(String text) {
        Scanner input = new Scanner(text);
        StringJoiner answers = new StringJoiner("\n");
        while (input.hasNext()) {
            boolean mate = isMate(input.next(), input.next(), input.next(), input.next());
            answers.add(mate ? "jaque mate" : "jaque");
        }
        return answers.toString();
    }

    public static void main(String[] arguments) {
        System.out.println(solve(new Scanner(System.in).useDelimiter("\\A").next()));
    }
}
