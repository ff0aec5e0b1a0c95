package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import life.core.Point;
import org.junit.jupiter.api.Test;

/**
 * Seeded clicks, drags and keys all over the window, racing with the game's queue. {@link WindowDriver} fails the test
 * if any of them ends in an internal error. Give -Dactions=5000 for a long run.
 */
class RandomUseTest extends WindowDriver {

    private static final List<KeyCode> PLAIN = List.of(
            KeyCode.ENTER,
            KeyCode.SPACE,
            KeyCode.BACK_SPACE,
            KeyCode.ESCAPE,
            KeyCode.DELETE,
            KeyCode.X,
            KeyCode.Y,
            KeyCode.F,
            KeyCode.T,
            KeyCode.W,
            KeyCode.LEFT,
            KeyCode.DOWN,
            KeyCode.TAB,
            KeyCode.N,
            KeyCode.L,
            KeyCode.B,
            KeyCode.F2,
            KeyCode.F4,
            KeyCode.F6,
            KeyCode.F8,
            KeyCode.F9);
    private static final List<KeyCode> WITH_SHORTCUT = List.of(
            KeyCode.A,
            KeyCode.C,
            KeyCode.V,
            KeyCode.X,
            KeyCode.Z,
            KeyCode.Y,
            KeyCode.R,
            KeyCode.S,
            KeyCode.N,
            KeyCode.D,
            KeyCode.DIGIT1,
            KeyCode.DIGIT2,
            KeyCode.DIGIT3,
            KeyCode.DIGIT4,
            KeyCode.DIGIT5,
            KeyCode.BACK_SPACE);
    private static final String CHARACTERS = "[]<>+-.,";
    private static final int BURST = 6;

    /** Clicks stay below the menus, one of which quits. */
    private static final double MENU_HEIGHT = 40;

    private final SplittableRandom random = new SplittableRandom(Long.getLong("seed", 1));

    @Test
    void nothingIsReportedAsABugAndTheWindowStillWorks() {
        for (int burst = 0; burst < Integer.getInteger("commands", 120) / BURST; burst++) {
            Runnable commands = () -> IntStream.range(0, BURST).forEach(action -> act());
            if (random.nextBoolean()) {
                whileGameIsBusy(commands);
            } else {
                withoutWaiting(commands);
            }
        }
        for (int layer = 0; layer < 5; layer++) {
            push(KeyCode.ESCAPE);
        }
        push(KeyCode.F2);
        show(BLOCK);
        onFx(() -> document().notifications().clear());
        click(cell(0, 0));
        assertThat(board()).isEqualTo(BLOCK.with(new Point(0, 0), false));
    }

    private void act() {
        switch (random.nextInt(8)) {
            case 0, 1 -> drag(MouseButton.PRIMARY, random.nextInt(3));
            case 2 -> drag(MouseButton.SECONDARY, 1);
            case 3 -> {
                press(KeyCode.SHIFT);
                drag(MouseButton.PRIMARY, random.nextInt(2));
                release(KeyCode.SHIFT);
            }
            case 4 -> push(PLAIN.get(random.nextInt(PLAIN.size())));
            case 5, 6 -> push(KeyCode.SHORTCUT, WITH_SHORTCUT.get(random.nextInt(WITH_SHORTCUT.size())));
            default -> typeText(String.valueOf(CHARACTERS.charAt(random.nextInt(CHARACTERS.length()))));
        }
    }

    private void drag(MouseButton button, int moves) {
        jumpTo(somewhere());
        press(button);
        for (int move = 0; move < moves; move++) {
            jumpTo(somewhere());
        }
        release(button);
    }

    private Point2D somewhere() {
        return new Point2D(
                stage.getX() + random.nextDouble(stage.getWidth()),
                stage.getY() + random.nextDouble(MENU_HEIGHT, stage.getHeight()));
    }
}
