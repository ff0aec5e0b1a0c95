package life.analysis.circuit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.engine.Engine;
import life.library.Behaviour;
import life.library.Library;
import life.library.LibraryEntry;

/** The Library's reflectors and eaters. They give a name and a purpose to a body that comes without its input glider. */
public final class LibraryParts {

    private static final List<LibraryEntry> ENTRIES = Library.search("").stream()
            .filter(entry -> List.of(Behaviour.Type.REFLECTS, Behaviour.Type.EATS)
                    .contains(entry.behaviour().type()))
            .toList();

    /** Filled on demand. An interrupt while the class's initialiser read the patterns would leave the class unusable. */
    private static final Map<LibraryEntry, Optional<Part>> PARTS = new ConcurrentHashMap<>();

    private LibraryParts() {}

    /** The name of a reflector on a board that includes one of some cells, such as "Snark". */
    public static Optional<String> reflectorWith(Board cells, Board board) {
        return under(board)
                .filter(entry -> entry.getKey().behaviour().type() == Behaviour.Type.REFLECTS)
                .filter(entry -> entry.getValue()
                        .copiesOn(board)
                        .anyMatch(copy -> copy.stream().anyMatch(cells::isAlive)))
                .map(entry -> entry.getKey().name().replaceFirst(" reflector$", ""))
                .findFirst();
    }

    /** The part whose body is exactly these cells. */
    static Optional<Part> withBody(Board body) {
        return under(body)
                .map(Map.Entry::getValue)
                .filter(part -> part.copiesOn(body).anyMatch(copy -> copy.size() == body.populationAsLong()))
                .findFirst();
    }

    private static Stream<Map.Entry<LibraryEntry, Part>> under(Board board) {
        return ENTRIES.stream()
                .flatMap(entry ->
                        PARTS.computeIfAbsent(entry, LibraryParts::read).map(part -> Map.entry(entry, part)).stream())
                .filter(entry -> entry.getValue().bodyAt(0).automaton().equals(board.automaton()));
    }

    private static Optional<Part> read(LibraryEntry entry) {
        return Part.withItsInput(entry.pattern().board(), new Simulator(Engine.tiles(), CancellationToken.never()));
    }
}
