package life.ui.inspect;

import java.math.BigInteger;
import java.util.Optional;
import java.util.stream.Stream;
import life.analysis.circuit.Lane;
import life.analysis.circuit.Spaceship;
import life.text.Counts;

/** The words for a spaceship's lane and timing. */
final class LaneWording {

    private LaneWording() {}

    /** A line such as "Glider · south-east · lane −3 · timing 120", and one that compares the ship with the marked one. */
    static String caption(String title, Spaceship ship, Optional<Spaceship> marked) {
        Lane lane = ship.lane();
        return String.join(
                        " · ",
                        title,
                        lane.direction(),
                        "lane " + signed(lane.left()),
                        "timing " + signed(ship.timing()))
                + marked.map(other -> "\n" + comparison(ship, other)).orElse("");
    }

    /** Such as "3 lanes to the marked one's left · 14 generations behind". */
    private static String comparison(Spaceship ship, Spaceship marked) {
        Lane lane = ship.lane();
        Lane markedLane = marked.lane();
        long delay = ship.timing() - marked.timing();
        if (ship.equals(marked)) {
            return "Marked";
        }
        if (ship.cycle().equals(marked.cycle())) {
            return beside(lane, markedLane) + " · "
                    + (delay == 0 ? "level with it" : count(delay, "generation") + (delay > 0 ? " behind" : " ahead"));
        }
        if (lane.heading().equals(markedLane.heading())) {
            return beside(lane, markedLane);
        }
        if (lane.reversed().heading().equals(markedLane.heading())) {
            return beside(lane.reversed(), markedLane) + " · the opposite way";
        }
        boolean areGliders = Stream.of(ship, marked)
                .allMatch(one -> one.at(0).size() == 5
                        && !one.isHexagonal()
                        && one.lane().direction().contains("-"));
        return "Across the marked one's lane"
                + (areGliders ? lane.hasColourOf(markedLane) ? " · same colour" : " · opposite colour" : "");
    }

    private static String beside(Lane lane, Lane marked) {
        long lanes = lane.left() - marked.left();
        return lanes == 0
                ? "On the marked one's lane"
                : count(lanes, "lane") + " to the marked one's " + (lanes > 0 ? "right" : "left");
    }

    private static String count(long number, String noun) {
        return Counts.of(BigInteger.valueOf(number).abs(), noun);
    }

    private static String signed(long number) {
        return Counts.grouped(number).replace('-', '−');
    }
}
