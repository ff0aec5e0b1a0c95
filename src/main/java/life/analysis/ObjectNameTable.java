package life.analysis;

import static java.util.stream.Collectors.toUnmodifiableMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import life.core.Board;
import life.core.Rule;
import life.library.Behaviour;
import life.library.Library;

/**
 * Looks up the name of an object: in names.tsv for Conway's rule, and then in the pattern library. Both load lazily.
 */
final class ObjectNameTable {

    static final Map<String, String> BY_APGCODE = Library.readTable(ObjectNameTable.class, "names.tsv")
            .collect(toUnmodifiableMap(row -> row[0], row -> row[1]));

    private ObjectNameTable() {}

    /** The name of an object, from its phases and its apgcode. */
    static Optional<String> of(List<Board> phases, String apgcode) {
        return Optional.ofNullable(BY_APGCODE.get(apgcode))
                .filter(name -> phases.get(0).rule().equals(Rule.LIFE))
                .or(() -> LibraryObject.ALL.stream()
                        .filter(object -> object.isAmong(phases))
                        .map(LibraryObject::name)
                        .findFirst());
    }

    /** One phase of a repeating pattern of the library. */
    private record LibraryObject(String name, int period, Board board) {

        static final List<LibraryObject> ALL = Library.entries().stream()
                .filter(entry -> entry.behaviour().kind() == Behaviour.Kind.REPEATS)
                .map(entry -> new LibraryObject(
                        entry.name(),
                        entry.behaviour().generations(),
                        entry.pattern().board()))
                .toList();

        boolean isAmong(List<Board> phases) {
            return phases.size() == period && phases.stream().anyMatch(phase -> Library.isSameShape(board, phase));
        }
    }
}
