package life.library;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingInt;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Box;
import life.format.Apgcode;
import life.io.Resources;

/** The built-in patterns. The resource index.tsv lists them, and each has an RLE file that is loaded on demand. */
public final class Library {

    private static final List<LibraryEntry> ENTRIES =
            readTable(Library.class, "index.tsv").map(LibraryEntry::parse).toList();

    private static final Map<String, Board> BOARDS_BY_NAME = new ConcurrentHashMap<>();

    private Library() {}

    /** The patterns to meet first, from the simplest. */
    public static List<LibraryEntry> starters() {
        return Stream.of("Block", "Blinker", "Glider", "Pulsar", "R-pentomino", "Gosper glider gun")
                .map(name -> find(name).orElseThrow())
                .toList();
    }

    /** The entry with this name or alias, ignoring case, spaces and punctuation. */
    public static Optional<LibraryEntry> find(String name) {
        String key = NameMatcher.key(name);
        return ENTRIES.stream().filter(entry -> entry.hasName(key)).findFirst();
    }

    /**
     * The entries that mention all the words, or every entry if there are no words. Those with the words in their name
     * come first. Otherwise the order is that of index.tsv: by category, and then from the best known to the exotic.
     */
    public static List<LibraryEntry> search(String words) {
        String phrase = NameMatcher.key(words);
        List<String> keys = NameMatcher.keysOfWords(words);
        return ENTRIES.stream()
                .filter(entry -> keys.stream().allMatch(entry::mentions))
                .sorted(comparing((LibraryEntry entry) -> !entry.hasName(phrase))
                        .thenComparing(entry -> !keys.stream().allMatch(entry::hasInName)))
                .toList();
    }

    /** The entry that was probably meant by a name that is mistyped or incomplete. */
    static Optional<LibraryEntry> nearest(String name) {
        String key = NameMatcher.key(name);
        return ENTRIES.stream()
                .filter(entry -> entry.distanceFrom(key) <= key.length() / 3)
                .min(comparingInt(entry -> entry.distanceFrom(key)))
                .or(() -> ENTRIES.stream()
                        .filter(entry -> key.length() >= 4 && entry.hasInName(key))
                        .findFirst());
    }

    /** The rows of a tab-separated resource, without its header line. */
    public static Stream<String[]> readTable(Class<?> owner, String resource) {
        return Resources.text(owner, resource).lines().skip(1).map(line -> line.split("\t", -1));
    }

    /** The entry with the same rule and the same cells, in any position and orientation. */
    public static Optional<LibraryEntry> matching(Board board) {
        return ENTRIES.stream().filter(entry -> isSameShape(entry, board)).findFirst();
    }

    /** The still life, oscillator or spaceship that has these phases, in any position and orientation. */
    public static Optional<LibraryEntry> withPhases(List<Board> phases) {
        return ENTRIES.stream()
                .filter(entry -> entry.behaviour().type() == Behaviour.Type.REPEATS)
                .filter(entry -> entry.behaviour().generations() == phases.size())
                .filter(entry -> phases.stream().anyMatch(phase -> isSameShape(entry, phase)))
                .findFirst();
    }

    private static boolean isSameShape(LibraryEntry entry, Board other) {
        Board known = BOARDS_BY_NAME.computeIfAbsent(
                entry.name(), name -> entry.pattern().board());
        Box box = known.bounds().orElseThrow();
        return known.automaton().equals(other.automaton())
                && known.population().equals(other.population())
                && other.bounds()
                        .filter(b -> b.width() + b.height() == box.width() + box.height())
                        .isPresent()
                && Apgcode.encode(List.of(known)).equals(Apgcode.encode(List.of(other)));
    }
}
