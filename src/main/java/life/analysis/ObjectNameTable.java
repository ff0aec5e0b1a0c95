package life.analysis;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toUnmodifiableMap;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import life.core.Board;
import life.core.Rule;
import life.format.Apgcode;
import life.library.Claim;
import life.library.Library;

/**
 * Looks up the name of an object: in names.tsv for Conway's rule, and then in the pattern library. Both load lazily.
 */
final class ObjectNameTable {

    private static final Map<String, String> BY_APGCODE = readTable();

    private ObjectNameTable() {}

    static Map<String, String> table() {
        return BY_APGCODE;
    }

    /** The name of an object under a rule, from its phases and its apgcode under that rule. */
    static Optional<String> of(List<Board> phases, String apgcode, Rule rule) {
        return Optional.ofNullable(BY_APGCODE.get(apgcode))
                .filter(name -> rule.equals(Rule.LIFE))
                .or(() -> LibraryObject.ALL.stream()
                        .filter(object -> object.isAmong(phases, rule))
                        .map(LibraryObject::name)
                        .findFirst());
    }

    private static Map<String, String> readTable() {
        try (InputStream table = Objects.requireNonNull(ObjectNameTable.class.getResourceAsStream("names.tsv"))) {
            return new String(table.readAllBytes(), UTF_8)
                    .lines()
                    .skip(1)
                    .map(line -> line.split("\t", -1))
                    .collect(toUnmodifiableMap(fields -> fields[0], fields -> fields[1]));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** One phase of a repeating pattern of the library. */
    private record LibraryObject(String name, int period, Board board) {

        static final List<LibraryObject> ALL = Library.entries().stream()
                .filter(entry -> entry.claim().kind() == Claim.Kind.REPEATS)
                .map(entry -> new LibraryObject(
                        entry.name(),
                        entry.claim().generations(),
                        entry.pattern().moment().board()))
                .toList();

        boolean isAmong(List<Board> phases, Rule rule) {
            return phases.size() == period
                    && rule.equals(board.rule())
                    && phases.stream()
                            .filter(phase -> phase.population().equals(board.population()))
                            .anyMatch(phase -> Apgcode.encode(List.of(phase)).equals(Apgcode.encode(List.of(board))));
        }
    }
}
