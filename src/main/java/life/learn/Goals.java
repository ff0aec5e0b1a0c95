package life.learn;

import static life.learn.Verdict.failure;
import static life.learn.Verdict.notReady;
import static life.learn.Verdict.success;

import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import life.analysis.Classification;
import life.analysis.Classification.Kind;
import life.core.Board;
import life.library.CellFont;
import life.text.Counts;
import life.text.Speeds;

/** What the exercises ask for. Each goal runs an attempt, and says what happened. */
final class Goals {
    private static final int STEPS_BACK = 3;
    private static final int LONG_LIFE = 100;
    private static final int GROWN_POPULATION = 12;

    /** By this generation, a glider has passed any cell that an attempt may have. */
    private static final int LAST_ARRIVAL = 600;

    /** A multiple of the gun's period of 30, and of the periods of the common oscillators. */
    private static final int COMMON_PERIOD = 120;

    /** The user never has to watch more generations than this to hear that an attempt fails. */
    private static final int LONGEST_WAIT = 40;

    private Goals() {}

    static Verdict step(Attempt attempt) {
        Board before = attempt.board();
        Board after = before.next();
        return success(
                1,
                "All at once, " + Counts.of(after.minus(before).populationAsLong(), "cell") + " came to life and "
                        + before.minus(after).populationAsLong() + " died. That was one generation, and those are all "
                        + "the rules there are. On any board, the Why? button shows or hides the numbers.");
    }

    static Verdict stillLife(Attempt attempt) {
        return expect(
                attempt,
                Kind.STILL_LIFE,
                "It does not stay the same",
                4,
                found ->
                        "Nothing changes: every live cell has 2 or 3 live neighbours, and no empty cell has exactly 3. "
                                + "A pattern that stays is a still life." + name(found));
    }

    static Verdict oscillator(Attempt attempt) {
        return expect(
                attempt,
                Kind.OSCILLATOR,
                "It does not blink",
                6,
                found -> "It comes back every " + found.period() + " generations, for ever. "
                        + "A pattern that repeats in one place is an oscillator." + name(found));
    }

    static Verdict spaceship(Attempt attempt) {
        return expect(
                attempt,
                Kind.SPACESHIP,
                "It does not fly",
                16,
                found -> "Every " + found.period() + " generations it has the same shape again, a little further on. "
                        + "A pattern that moves is a spaceship." + name(found));
    }

    static Verdict upAndLeft(Attempt attempt) {
        return flight(attempt, found -> found.dx() < 0 && found.dy() < 0);
    }

    static Verdict straight(Attempt attempt) {
        return flight(attempt, found -> found.dx() == 0 || found.dy() == 0);
    }

    /** The gun is given, and no cell may be added to it, so all that is left is to watch. */
    static Verdict fire(Attempt attempt) {
        Board later = attempt.generations().skip(90).findFirst().orElseThrow();
        long gliders = later.minus(attempt.given()).populationAsLong() / 5;
        return success(
                90,
                "In 90 generations it made " + Counts.of(gliders, "glider")
                        + ", and it will never stop. This is the Gosper "
                        + "glider gun. Now you know enough for the challenges.");
    }

    static Verdict vanish(Attempt attempt) {
        Classification found = attempt.classify();
        return found.kind() == Kind.DIES
                ? success(
                        found.generation(),
                        "After " + Counts.of(found.generation(), "generation") + ", nothing is left.")
                : missed("It does not vanish", found);
    }

    static Verdict grow(Attempt attempt) {
        List<Long> populations = attempt.generations()
                .limit(LONGEST_WAIT)
                .map(Board::populationAsLong)
                .toList();
        long most = Collections.max(populations);
        return most >= GROWN_POPULATION
                ? success(populations.indexOf(most), "Your four cells grew to " + most + ".")
                : missed("It never has more than " + most + " cells", attempt.classify());
    }

    static Verdict keepChanging(Attempt attempt) {
        Classification found = attempt.classify();
        return found.generation() >= LONG_LIFE
                ? success(
                        LONG_LIFE,
                        "It is still changing, and it goes on for " + Counts.of(found.generation(), "generation")
                                + ". A small pattern that lasts so long is a methuselah.")
                : missed("Not long enough", found);
    }

    static Verdict spell(Attempt attempt) {
        long before = attempt.generations()
                .limit(LONGEST_WAIT)
                .takeWhile(board -> !CellFont.isWriting(board))
                .count();
        if (before == 0) {
            return notReady("Now choose Run ▸ Find a Pattern ▸ Run Backwards, and go back " + STEPS_BACK + " steps.");
        }
        if (before < STEPS_BACK) {
            return failure(
                    before, "It appears after only " + Counts.of(before, "step") + ". Go back " + STEPS_BACK + ".");
        }
        return before < LONGEST_WAIT
                ? success(
                        before,
                        "Your name came out of the noise! A board has one future, but it may have many pasts, or none.")
                : failure(STEPS_BACK, "No word appears. Press A to write one, with letters alone.");
    }

    static Verdict hit(Attempt attempt) {
        return gliderObjection(attempt).orElseGet(() -> {
            Iterator<Board> alone = attempt.addedAlone().generations().iterator();
            long untouched = attempt.generations()
                    .limit(LAST_ARRIVAL)
                    .takeWhile(board -> board.equals(attempt.given().union(alone.next())))
                    .count();
            return untouched < LAST_ARRIVAL
                    ? success(
                            untouched, "A hit, after " + Counts.of(untouched, "generation") + "! Watch what it leaves.")
                    : failure(LONGEST_WAIT, "The glider misses the block.");
        });
    }

    static Verdict crash(Attempt attempt) {
        return gliderObjection(attempt).orElseGet(() -> {
            Verdict verdict = vanish(attempt);
            return verdict.solved() ? verdict : failure(LONGEST_WAIT, "These two gliders do not wipe each other out.");
        });
    }

    /** If the whole board repeats in place, no glider is getting away. */
    static Verdict stopStream(Attempt attempt) {
        if (!attempt.keepsItsDistance()) {
            return notReady("Your cells are too close to the gun. Leave a gap of three cells.");
        }
        List<Board> late = attempt.generations()
                .skip(LAST_ARRIVAL)
                .limit(COMMON_PERIOD + 1)
                .toList();
        if (!attempt.given().minus(late.get(0)).isEmpty()) {
            return failure(COMMON_PERIOD, "This ends by breaking the gun, which must keep firing.");
        }
        return late.get(0).equals(late.get(COMMON_PERIOD))
                ? success(COMMON_PERIOD, "The gun fires for ever, and no glider gets away. You have built a machine!")
                : failure(
                        COMMON_PERIOD,
                        "Gliders get past, or the crash is still going after " + LAST_ARRIVAL + " generations.");
    }

    private static Verdict expect(
            Attempt attempt, Kind kind, String otherwise, long generations, Function<Classification, String> praise) {
        Classification found = attempt.classify();
        return found.kind() == kind ? success(generations, praise.apply(found)) : missed(otherwise, found);
    }

    private static Verdict flight(Attempt attempt, Predicate<Classification> isRightWay) {
        Classification found = attempt.classify();
        if (found.kind() != Kind.SPACESHIP) {
            return missed("It is not a spaceship", found);
        }
        String way = Speeds.direction(found.dx(), found.dy(), " and ");
        return isRightWay.test(found)
                ? success(16, "It flies " + way + ", for ever." + name(found))
                : failure(12, "It flies, but " + way + ".");
    }

    /** The only spaceship of five cells is the glider, and the exercises that use this ask for five. */
    private static Optional<Verdict> gliderObjection(Attempt attempt) {
        if (attempt.addedAlone().classify().kind() != Kind.SPACESHIP) {
            return Optional.of(notReady("Your five cells are not a glider yet."));
        }
        return attempt.keepsItsDistance()
                ? Optional.empty()
                : Optional.of(notReady("Your glider starts too close. Leave a gap of three cells."));
    }

    /** A failure that says what the pattern does instead. */
    private static Verdict missed(String lack, Classification found) {
        String after = Counts.of(found.generation(), "generation");
        String instead = switch (found.kind()) {
            case STILL_LIFE -> "it never changes";
            case OSCILLATOR -> "it repeats every " + found.period() + " generations";
            case SPACESHIP -> "it flies away, and repeats its shape";
            case DIES -> "it dies out after " + after;
            case SETTLES -> "it settles down after " + after;
            case UNKNOWN -> "it keeps changing";
        };
        long wait = found.repeats() ? 2 * found.period() : found.generation();
        return failure(Math.max(1, Math.min(LONGEST_WAIT, wait)), lack + ": " + instead + ".");
    }

    private static String name(Classification found) {
        return found.name() == null ? "" : " This one is the " + found.noun() + ".";
    }
}
