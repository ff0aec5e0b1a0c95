package life.ui.play;

import java.util.Map;
import java.util.function.Supplier;
import life.core.Moment;
import life.core.error.RefusalException;
import life.text.Coordinates;
import life.text.Counts;
import life.ui.command.Command;
import life.ui.command.Prompt;
import life.ui.common.Active;

/** The commands that ask for a number of generations. */
public final class PlayPrompts {
    private final Active<Playback> playback;

    /** Offered again, so that a move such as +30 is quick to repeat. */
    private String lastTarget = "";

    public PlayPrompts(Active<Playback> playback) {
        this.playback = playback;
    }

    public Map<Command, Supplier<Prompt>> byCommand() {
        return Map.of(Command.GO_TO, this::generation, Command.STEP_SIZE, this::stepSize);
    }

    private Prompt generation() {
        return new Prompt(
                "Go to generation",
                "Go",
                "Such as 500, 1e9 or 2^40. Type +30 to go 30 forward, or -30 to go 30 back.",
                lastTarget,
                this::leap);
    }

    private Prompt stepSize() {
        return new Prompt(
                "Generations in one step",
                "Set",
                "Step and Back move by this many, and so does Play in Whole Steps. Type 1 for single steps.",
                Counts.grouped(playback.get().stepSizeProperty().get()),
                this::setStepSize);
    }

    private void leap(String text) {
        long now = playback.get().snapshot().generation();
        long generation = switch (text.charAt(0)) {
            case '+', '-', '−' -> now + Coordinates.parseSigned(text);
            default -> Counts.parse(text);
        };
        long first = playback.get().snapshot().history().first();
        if (generation < first) {
            throw new RefusalException("that is too far back: this game begins at generation " + Counts.grouped(first));
        }
        if (generation > Moment.MAX_GENERATION) {
            throw new RefusalException("that is too far ahead: the last generation is 10^18 (a billion billion)");
        }
        lastTarget = text;
        playback.get().leapTo(generation);
    }

    private void setStepSize(String text) {
        long size = Counts.parse(text);
        if (size == 0) {
            throw new RefusalException("a step is at least 1 generation");
        }
        playback.get().stepSizeProperty().set(size);
    }
}
