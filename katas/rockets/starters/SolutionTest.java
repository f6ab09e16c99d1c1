import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class SolutionTest {
    @Test
    void itFiresFromTheLastSlotThatStands() {
        Solution.Shot shot = Solution.aim(0, List.of(2), Collections.nCopies(9, ".".repeat(15)));
        assertEquals(2, shot.slot());
        assertTrue(shot.path().matches("[0-7]+"));
    }
}
