import java.util.Scanner;

public class Solution {
    static boolean isMate(String king, String rook, String bishop, String knight) {
        // en: Your turn: say whether the king has no way out. A square is written like "A1".
        // es: Te toca: di si el rey no tiene escapatoria. Una casilla se escribe como "A1".
        return false;
    }

    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        while (input.hasNext()) {
            boolean mate = isMate(input.next(), input.next(), input.next(), input.next());
            System.out.println(mate ? "jaque mate" : "jaque");
        }
    }
}
