package life.ui.inspect;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import life.analysis.Classification;
import life.analysis.GrowingObject;
import life.analysis.Growth;
import life.analysis.Identification;
import life.core.Board;
import life.core.Moment;
import life.library.Behaviour;
import life.library.Library;
import life.library.LibraryEntry;
import life.library.PatternNames;
import life.text.Sentences;
import life.text.Speeds;

/**
 * What a pattern is, in words.
 *
 * @param behaviour what it does, for a newcomer
 * @param details its terms and measurements, for a hobbyist, one to a line
 * @param apgcodes with their rule, separated by spaces; empty if it has none
 * @param holdsUntil the generation at which it has turned into something else, or to which it was run; 0 if it repeats
 */
record Identity(String title, String behaviour, String details, String apgcodes, long holdsUntil) {

    static Identity of(Identification found, Moment moment) {
        Board board = moment.board().living();
        Classification classification = found.classification();
        List<GrowingObject> growing = found.growth().map(Growth::objects).orElse(List.of());
        Words words = growing.isEmpty() ? describe(classification, moment) : describe(growing);
        boolean isNamed = classification.name() != null || growing.stream().anyMatch(object -> object.name() != null);
        Optional<String> libraryName = isNamed || board.automaton().baseRule().isEmpty()
                ? Optional.empty()
                : Library.matching(board).map(LibraryEntry::name);
        Stream<String> terms = classification.repeats() ? Stream.of(classification.description()) : Stream.empty();
        return new Identity(
                libraryName.orElse(words.title),
                words.behaviour,
                Stream.concat(terms, found.measurements().describe().stream())
                        .map(Sentences::of)
                        .collect(joining("\n")),
                Stream.concat(
                                Stream.ofNullable(classification.apgcode()),
                                growing.stream().map(GrowingObject::apgcode))
                        .distinct()
                        .map(apgcode -> PatternNames.of(apgcode, board.automaton()))
                        .collect(joining(" ")),
                found.finalState().generation());
    }

    private record Words(String title, String behaviour) {}

    private static Words describe(Classification found, Moment moment) {
        boolean hasEnded = found.generation() == moment.generation();
        String repeats = "repeats " + Behaviour.every(found.period()) + ".";
        return switch (found.kind()) {
            case STILL_LIFE -> new Words(ObjectLabel.of(found).title(), "It stays just as it is.");
            case OSCILLATOR -> new Words(ObjectLabel.of(found).title(), "It stays in its place, and " + repeats);
            case SPACESHIP ->
                new Words(
                        ObjectLabel.of(found).title(),
                        "It moves " + Speeds.direction(found.dx(), found.dy(), " ") + ", and " + repeats);
            case DIES ->
                hasEnded
                        ? new Words("No live cells", "Draw some, or choose a pattern in the Library.")
                        : new Words("A changing pattern", "It changes for a while, and then dies.");
            case SETTLES ->
                hasEnded
                        ? new Words("Separate objects", "Each one stays, repeats or moves. They never collide.")
                        : new Words("A changing pattern", "It changes for a while, and then settles down.");
            case UNKNOWN -> new Words("An unknown pattern", "Life has not seen it repeat.");
        };
    }

    /** The objects may be there already, or appear later. */
    private static Words describe(List<GrowingObject> growing) {
        GrowingObject first = growing.get(0);
        List<String> kinds =
                growing.stream().map(GrowingObject::description).distinct().toList();
        return growing.size() == 1
                ? new Words(
                        Objects.requireNonNullElse(first.name(), "A growing pattern"),
                        "It grows, because of " + first.description() + ".")
                : new Words(
                        "A growing pattern",
                        "It grows, because of " + growing.size() + " objects" + (kinds.size() == 1 ? ", each " : ": ")
                                + String.join("; ", kinds) + ".");
    }
}
