package life.analysis.outcome;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import life.analysis.circuit.Lane;
import life.analysis.circuit.Spaceship;
import life.analysis.outcome.Departures.ShipStream;

/**
 * How a piece changes what leaves a board, in clauses such as "the glider turns north-east".
 *
 * @param before what leaves the piece and the rest of the board when each is alone
 * @param after what leaves them together
 */
record DepartureChanges(Departures before, Departures after, Function<Spaceship, String> nouns) {

    /**
     * What becomes of the ships and streams that would have left, and which others leave.
     *
     * @param canEat whether one side is only still lifes and oscillators, and all of them survive
     */
    List<String> changes(boolean canEat) {
        Departures gone = before.minus(after);
        Departures come = after.minus(before);
        List<String> clauses = new ArrayList<>();
        if (turns(gone.streams(), come.streams(), ShipStream::lane, ShipStream::spacing)) {
            clauses.add(streams(gone.streams(), "turns ", "turn ")
                    + come.streams().get(0).lane().direction());
        } else if (gone.streams().size() == 1 && come.streams().isEmpty()) {
            clauses.add(streams(gone.streams(), canEat ? "is eaten" : "stops", ""));
        } else if (gone.streams().size() > 1 && come.streams().isEmpty()) {
            clauses.add(streams(gone.streams(), "", canEat ? "stop" : "cancel"));
        } else {
            clauses.addAll(newStreams());
        }
        if (turns(gone.ships(), come.ships(), Spaceship::lane, nouns)) {
            clauses.add(ships(gone.ships(), "the ", "turns ", "turn ")
                    + come.ships().get(0).lane().direction());
        } else if (!gone.ships().isEmpty()
                && come.ships().isEmpty()
                && come.streams().isEmpty()) {
            clauses.add(ships(gone.ships(), "the ", canEat ? "is eaten" : "vanishes", "vanish"));
        } else {
            String instead = gone.ships().isEmpty() ? "" : " instead";
            newShips().forEach(clause -> clauses.add(clause + instead));
        }
        List<Spaceship> gaps =
                gone.streamShips().stream().filter(this::leavesGap).toList();
        if (!gaps.isEmpty() && !thinsStream()) {
            clauses.add(ships(gaps, "one ", "is", "are") + " taken out of a stream");
        }
        return clauses;
    }

    /** Whether a later ship of the same stream leaves as it would have, so that this missing one is not merely late. */
    private boolean leavesGap(Spaceship missing) {
        Lane lane = missing.lane();
        long timing = missing.timing();
        return after.streamShips().stream()
                .anyMatch(ship -> ship.lane().equals(lane)
                        && ship.timing() > timing
                        && before.streamShips().contains(ship));
    }

    /** Whether a stream goes on, with some of its ships missing. */
    boolean thinsStream() {
        return after.streams().stream().anyMatch(this::isThinned);
    }

    private boolean isThinned(ShipStream stream) {
        return before.streams().stream()
                .anyMatch(old -> old.lane().equals(stream.lane()) && old.spacing() < stream.spacing());
    }

    /** Only the streams and ships that would not have left otherwise. */
    List<String> additions() {
        return Stream.concat(newStreams().stream(), newShips().stream()).toList();
    }

    private List<String> newStreams() {
        List<ShipStream> come = after.minus(before).streams();
        if (!come.isEmpty() && come.stream().allMatch(this::isThinned)) {
            return List.of(streams(come, "is thinned", "are thinned"));
        }
        String subject = come.size() == 1 ? "a stream flies" : come.size() + " streams fly";
        return come.isEmpty()
                ? List.of()
                : List.of(subject + towards(come.stream().map(ShipStream::lane)));
    }

    private List<String> newShips() {
        List<Spaceship> come = after.minus(before).ships();
        return come.isEmpty()
                ? List.of()
                : List.of(ships(come, "one ", "flies", "fly")
                        + towards(come.stream().map(Spaceship::lane)));
    }

    /** Whether as many leave as before, all of one kind, and all in one direction that none had before. */
    private static <T> boolean turns(List<T> gone, List<T> come, Function<T, Lane> lane, Function<T, ?> kind) {
        return !come.isEmpty()
                && gone.size() == come.size()
                && Stream.concat(gone.stream(), come.stream())
                                .map(kind)
                                .distinct()
                                .count()
                        == 1
                && come.stream().map(lane).map(Lane::direction).distinct().count() == 1
                && gone.stream()
                        .map(lane)
                        .map(Lane::direction)
                        .noneMatch(lane.apply(come.get(0)).direction()::equals);
    }

    private static String towards(Stream<Lane> lanes) {
        List<String> directions = lanes.map(Lane::direction).distinct().toList();
        return directions.size() == 1 ? " off " + directions.get(0) : " off";
    }

    private String streams(List<ShipStream> streams, String singular, String plural) {
        String one = before.streams().size() == 1 ? "the stream " : "one stream ";
        String several = before.streams().size() == streams.size() ? "the" : String.valueOf(streams.size());
        return streams.size() == 1 ? one + singular : several + " streams " + plural;
    }

    private String ships(List<Spaceship> ships, String article, String singular, String plural) {
        List<String> kinds = ships.stream().map(nouns).distinct().toList();
        String noun = kinds.size() == 1 ? kinds.get(0) : "spaceship";
        return ships.size() == 1 ? article + noun + " " + singular : ships.size() + " " + noun + "s " + plural;
    }
}
