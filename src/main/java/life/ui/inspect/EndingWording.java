package life.ui.inspect;

import life.analysis.Ending;
import life.analysis.Growth;
import life.analysis.Settling;
import life.library.Behaviour;
import life.text.Counts;

/** Says how a board, or a part of it, ends. */
final class EndingWording {

    private EndingWording() {}

    static String of(Ending ending, Subject subject) {
        String it = subject.isBoard()
                ? "It "
                : subject.generation() == 0
                        ? "On its own, it "
                        : "On its own from generation " + Counts.grouped(subject.generation()) + ", it ";
        if (ending instanceof Settling settling) {
            return it + settles(settling, subject);
        }
        if (ending instanceof Growth growth) {
            return it + "keeps growing. Life checked up to generation " + Counts.grouped(growth.checkedTo()) + ".";
        }
        Ending.Unknown unknown = (Ending.Unknown) ending;
        return switch (unknown.limit()) {
            case GENERATIONS ->
                "Life cannot tell. " + it + "was not seen to settle by generation "
                        + Counts.grouped(unknown.searchedTo()) + ".";
            case POPULATION -> "Life cannot tell. " + it + "gets too many cells to follow.";
            case COORDINATES -> "Life cannot tell. " + it + "goes too far away to follow.";
        };
    }

    private static String settles(Settling settling, Subject subject) {
        long start = subject.isBoard() ? subject.runStart().generation() : subject.generation();
        long age = settling.generation() - start;
        String repeats = "everything repeats "
                + (settling.period() == 0 ? "with a period of over 10^18" : Behaviour.every(settling.period())) + ".";
        if (age == 0) {
            return switch (settling.fate()) {
                case DIED -> "stays empty.";
                case FROZEN -> "stays the same for ever.";
                case REPEATS -> "goes on for ever: " + repeats;
            };
        }
        String when = " at generation " + Counts.grouped(settling.generation())
                + (start == 0 || !subject.isBoard() ? "" : ", " + Counts.of(age, "step") + " after the last edit");
        String left = ", with " + Counts.of(settling.ash().living().population(), "cell") + ".";
        return switch (settling.fate()) {
            case DIED -> "dies out" + when + ".";
            case FROZEN -> "stops changing" + when + left;
            case REPEATS -> "settles" + when + left + " From then on, " + repeats;
        };
    }
}
