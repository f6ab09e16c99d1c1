import java.util.Scanner;
import java.util.StringJoiner;

public class Solution {
    static String judge(String king, String rook, String bishop, String knight) {
        // en: Your turn: return "jaque mate" or "jaque". A square is written like "A1".
        // es: Te toca: devuelve "jaque mate" o "jaque". Una casilla se escribe como "A1".
        return "";
    }

    static String solve(String text) {
        Scanner input = new Scanner(text);
        StringJoiner answers = new StringJoiner("\n");
        while (input.hasNext()) {
            answers.add(judge(input.next(), input.next(), input.next(), input.next()));
        }
        return answers.toString();
    }

    public static void main(String[] arguments) {
        System.out.println(solve(new Scanner(System.in).useDelimiter("\\A").next()));
    }
}
