package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Orientation;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.text.Counts;

/**
 * How the shape of a still life, an oscillator or a spaceship varies over its period. Where the background flashes,
 * only the phases with the first one's background count.
 *
 * @param boundingBox the box that holds all phases. For a spaceship it has the width of the widest phase and the height
 *     of the tallest. Only its size has a meaning, and there is none if the pattern touches the edge of its grid.
 * @param mod the generations after which the shape returns in any orientation. There is none for a still life,
 *     without a bounding box, beside wall cells, or if the rule lacks one of the eight symmetries.
 */
public record Shape(long minPopulation, long maxPopulation, Optional<Box> boundingBox, OptionalInt mod) {

    /** From the phases of one period, in order. */
    static Shape of(List<Board> phases, boolean moves, boolean hasWalls) {
        Board first = phases.get(0);
        List<Board> counted = phases.stream()
                .filter(phase -> phase.isBackgroundAlive() == first.isBackgroundAlive())
                .toList();
        LongSummaryStatistics populations =
                counted.stream().mapToLong(Board::populationAsLong).summaryStatistics();
        List<Box> boxes =
                counted.stream().flatMap(phase -> phase.bounds().stream()).toList();
        Optional<Box> box = boxes.stream()
                .map(bounds -> moves ? bounds.translated(-bounds.x(), -bounds.y()) : bounds)
                .reduce(Box::union)
                .filter(all ->
                        boxes.stream().allMatch(bounds -> first.edges().box().contains(bounds.grown(1))));
        boolean hasMod = phases.size() > 1 && box.isPresent() && !hasWalls && isIsotropic(first.automaton());
        return new Shape(
                populations.getMin(),
                populations.getMax(),
                box,
                hasMod ? OptionalInt.of(modOf(phases)) : OptionalInt.empty());
    }

    private static boolean isIsotropic(Automaton automaton) {
        return automaton instanceof Rule rule && rule.isIsotropic();
    }

    /** Any orientation is undone by applying it 2 or 4 times, so only a half and a quarter of the period need a look. */
    private static int modOf(List<Board> phases) {
        int period = phases.size();
        return IntStream.of(4, 2)
                .filter(parts -> period % parts == 0)
                .map(parts -> period / parts)
                .filter(later -> areCongruent(phases.get(0), phases.get(later)))
                .findFirst()
                .orElse(period);
    }

    private static boolean areCongruent(Board one, Board other) {
        Board cells = one.withEdges(Edges.INFINITE);
        Board wanted = other.atOrigin();
        return Stream.of(Orientation.values())
                .anyMatch(orientation -> cells.oriented(orientation).atOrigin().equals(wanted));
    }

    List<String> describe() {
        String cells = Counts.grouped(minPopulation)
                + (minPopulation == maxPopulation ? "" : " to " + Counts.grouped(maxPopulation));
        List<String> lines = new ArrayList<>(List.of("Population: " + cells));
        boundingBox.ifPresent(box ->
                lines.add("Bounding box: " + Counts.grouped(box.width()) + " × " + Counts.grouped(box.height())));
        mod.ifPresent(generations -> lines.add(
                "Generations until it has the same shape, turned or not (mod): " + Counts.grouped(generations)));
        return lines;
    }
}
