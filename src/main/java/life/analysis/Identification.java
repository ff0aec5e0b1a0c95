package life.analysis;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import life.analysis.Classification.Kind;
import life.core.rule.Automaton;

/**
 * Everything that {@link Analysis#identify} finds out about a pattern.
 *
 * @param finalState what becomes of the board. It is the classification, unless a spaceship meets edges or walls.
 * @param growth the guns, puffers and the like; on a bounded grid, those that would grow without its edges
 */
public record Identification(
        Classification classification, Classification finalState, Measurements measurements, Optional<Growth> growth) {

    /** Lines for the user: what grows in the pattern or else its classification, and then its final state if that differs. */
    public List<String> summary(Automaton automaton) {
        List<String> lines =
                new ArrayList<>(growth.map(Growth::lines).orElseGet(() -> List.of(classification.summary(automaton))));
        boolean endsDifferently = growth.isPresent() || finalState.kind() != classification.kind();
        if (endsDifferently && finalState.kind() != Kind.UNKNOWN) {
            lines.add("On this board: " + finalState.description());
        }
        return lines;
    }
}
