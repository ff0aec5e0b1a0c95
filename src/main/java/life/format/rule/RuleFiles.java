package life.format.rule;

import static java.util.stream.Collectors.joining;
import static life.text.Failures.quote;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import life.core.Board;
import life.core.error.RefusalException;
import life.core.rule.Automaton;
import life.core.rule.AutomatonNotation;
import life.core.rule.RuleFile;
import life.core.rule.RuleNames;
import life.io.AtomicFile;
import life.io.Folders;
import life.io.GollyInstallation;
import life.text.Failures;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/**
 * The entry for reading any rule: a notation, a rule file or a common name, in that order. A rule file is looked for in
 * the given folders in order, then among Life's own, and then in an installed Golly. Every call reads the disk afresh.
 */
public final class RuleFiles {

    /** The limit on a rule file, in characters. */
    public static final int MAX_LENGTH = 10_000_000;

    /** A rule's file, and then the two older kinds, which hold only a table or only a tree. */
    private static final List<String> EXTENSIONS = List.of(".rule", ".table", ".tree");

    /** Golly has these as code, not as files. */
    private static final List<String> VON_NEUMANN_MACHINES = List.of("JvN29", "Nobili32", "Hutton32");

    /** A file that may exist. */
    private record Candidate(RulePlace place, String fileName) {
        Optional<RuleFileParser> open() throws IOException {
            return place.reader().apply(fileName).map(text -> RuleFileParser.ofFile(fileName, text));
        }

        @Override
        public String toString() {
            return fileName + " in " + place.title();
        }
    }

    private final List<Path> folders;

    /** The zip archive or the text that holds the pattern, which comes before the folders. */
    private final @Nullable RulePlace container;

    public RuleFiles(List<Path> folders) {
        this(List.copyOf(folders), null);
    }

    private RuleFiles(List<Path> folders, @Nullable RulePlace container) {
        this.folders = folders;
        this.container = container;
    }

    /** The same places, after the pattern's own folder. */
    public RuleFiles besidePattern(Path pattern) {
        Stream<Path> own = Stream.ofNullable(pattern.toAbsolutePath().getParent());
        return new RuleFiles(Stream.concat(own, folders.stream()).toList());
    }

    /** The same places, after every folder of the pattern's zip archive. */
    public RuleFiles inArchive(ZipFile zip, ZipEntry pattern) {
        return new RuleFiles(folders, RulePlace.archive(zip, pattern));
    }

    /** The places for the later patterns of a text: its first pattern's rule, and then the same folders. */
    public RuleFiles sharing(Automaton first) {
        return new RuleFiles(folders, first instanceof RuleFile file ? RulePlace.holding(file) : null);
    }

    /**
     * The rule with this name, which has no grid suffix.
     *
     * @throws RefusalException with a message for the user that quotes the name
     */
    public Automaton resolve(String name) {
        return AutomatonNotation.builtIn(name)
                .or(() -> find(name))
                .or(() -> RuleNames.notationOf(name).map(this::resolve))
                .orElseGet(() -> withoutFile(name));
    }

    /** A board's rule and grid as files write them, such as {@code LifeHistory:T30,20}. */
    public static String rulestringOf(Board board) {
        return board.automaton().toString().concat(board.edges().toString());
    }

    /** Whether {@link #resolve} caused this failure because it found no rule, and not because it found a broken one. */
    public static boolean isMissing(Throwable failure) {
        return Stream.iterate(failure, Objects::nonNull, Throwable::getCause)
                .anyMatch(
                        cause -> cause instanceof RefusalException && cause.getCause() instanceof NoSuchFileException);
    }

    /** The names of the rule files in all the places, in alphabetical order. The files are not checked. */
    public List<String> names() {
        return places().stream()
                .flatMap(place -> place.fileNames().get().stream())
                .filter(file -> !file.startsWith(".") && EXTENSIONS.stream().anyMatch(file::endsWith))
                .map(file -> file.substring(0, file.lastIndexOf('.')))
                .filter(name -> !name.endsWith("-shared")
                        && AutomatonNotation.builtIn(name).isEmpty())
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /**
     * Parses a rule that a pattern file carries, or gives nothing if its {@code @RULE} line has another name.
     *
     * @param firstLine the number of the rule's first line in the pattern file
     */
    public static Optional<RuleFile> parseEmbedded(String name, String text, int firstLine) {
        RuleFileParser file = new RuleFileParser(text, firstLine);
        return file.statedName()
                .map(RuleFiles::fileName)
                .filter(fileName(name)::equals)
                .map(file::parse);
    }

    /** Names the first of this rule's files in the given places, if that file has other transitions. */
    public Optional<String> otherVersionOf(RuleFile rule) {
        for (Candidate candidate : candidates(givenPlaces(), rule.toString())) {
            try {
                Optional<RuleFileParser> file = candidate.open().filter(RuleFileParser::hasTransitions);
                if (file.isPresent()) {
                    return hasSameTransitions(rule, file.get()) ? Optional.empty() : Optional.of(candidate.toString());
                }
            } catch (IOException | RefusalException unreadable) {
                return Optional.of(candidate.toString());
            }
        }
        return Optional.empty();
    }

    /** Whether Life, or an installed Golly, comes with a rule of this name and these transitions. */
    public static boolean isStandard(RuleFile rule) {
        try {
            for (Candidate candidate : candidates(new RuleFiles(List.of()).places(), rule.toString())) {
                if (candidate
                        .open()
                        .filter(file -> hasSameTransitions(rule, file))
                        .isPresent()) {
                    return true;
                }
            }
            return false;
        } catch (IOException | RefusalException unreadable) {
            return false;
        }
    }

    private static boolean hasSameTransitions(RuleFile rule, RuleFileParser file) {
        return new RuleFileParser(rule.text(), 1).hasTransitionsOf(file);
    }

    public static boolean isRuleFile(Path file) {
        return EXTENSIONS.stream().anyMatch(file.toString().toLowerCase(Locale.ROOT)::endsWith);
    }

    /**
     * Checks a rule file, and saves it in the folder as a .rule file, under the name on its {@code @RULE} line or else its own.
     *
     * @throws FileAlreadyExistsException if the folder has a different rule of that name and {@code replace} is false
     * @throws IOException with a message for the user, if the file cannot be read or written
     * @throws RefusalException with the line and the cause, if the file is broken
     */
    public static RuleFile install(Path file, Path folder, boolean replace) throws IOException {
        String ownName = String.valueOf(file.getFileName());
        RuleFileParser parser = RuleFileParser.ofFile(ownName, RulePlace.read(file));
        String name = fileName(parser.statedName().orElse(FilenameUtils.removeExtension(ownName)));
        RuleFile rule = new RuleFiles(List.of())
                .besidePattern(file)
                .withSharedStyle(name, parser)
                .parse(name);
        String text = rule.text();
        Path target = RulePlace.fileIn(folder, rule + ".rule")
                .orElseThrow(() -> new IOException("this system's file names cannot hold " + quote(rule.toString())));
        if (!replace && Files.exists(target)) {
            String installed = new RuleFileParser(RulePlace.read(target), 1).text(rule.toString());
            if (!installed.equals(text)) {
                throw new FileAlreadyExistsException(null, null, "a different rule called " + rule + " is installed");
            }
        }
        Folders.create(folder);
        AtomicFile.write(target, text);
        return rule;
    }

    /** Letter case matters only if it tells two files apart. The rule is spelled like its file, on Windows too. */
    private Optional<RuleFile> find(String typed) {
        String name = fileName(typed);
        List<String> spellings = names().stream().filter(name::equalsIgnoreCase).toList();
        return load(spellings.isEmpty() || spellings.contains(name) ? name : spellings.get(0));
    }

    /** As in Golly, a file with no transitions only gives its colours and names to the next file of its name. */
    private Optional<RuleFile> load(String name) {
        List<RuleFileParser> styles = new ArrayList<>();
        for (Candidate candidate : candidates(places(), name)) {
            try {
                Optional<RuleFileParser> file = candidate.open();
                if (file.filter(RuleFileParser::hasTransitions).isPresent()) {
                    styles.forEach(file.get()::restyle);
                    return Optional.of(withSharedStyle(name, file.get()).parse(name));
                }
                file.ifPresent(style -> styles.add(0, style));
            } catch (IOException | RefusalException broken) {
                throw new RefusalException(candidate + ": " + Failures.describe(broken), broken);
            }
        }
        if (!styles.isEmpty() && !AutomatonNotation.recognises(name)) {
            throw new RefusalException(name + ".rule has no @TABLE and no @TREE");
        }
        return Optional.empty();
    }

    /** If {@code A-B.rule} has no colours or no state names, it takes those of {@code A-shared.rule}. */
    private RuleFileParser withSharedStyle(String name, RuleFileParser file) throws IOException {
        if (name.contains("-")) {
            for (RulePlace place : places()) {
                new Candidate(place, name.substring(0, name.lastIndexOf('-')) + "-shared.rule")
                        .open()
                        .ifPresent(file::inheritStyle);
            }
        }
        return file;
    }

    private static List<Candidate> candidates(List<RulePlace> places, String name) {
        return places.stream()
                .flatMap(place -> EXTENSIONS.stream().map(ending -> new Candidate(place, name + ending)))
                .toList();
    }

    /** The places that come before Life's own rules. */
    private List<RulePlace> givenPlaces() {
        return Stream.concat(
                        Stream.ofNullable(container),
                        folders.stream().distinct().map(RulePlace::folder))
                .toList();
    }

    private List<RulePlace> places() {
        List<RulePlace> places = new ArrayList<>(givenPlaces());
        places.add(RulePlace.bundled());
        GollyInstallation.folder().ifPresent(golly -> places.add(RulePlace.folder(golly.resolve("Rules"))));
        return places;
    }

    /** Reads a common name with a suffix, such as HighLifeHistory, or else says what is wrong with the name. */
    private Automaton withoutFile(String name) {
        if (VON_NEUMANN_MACHINES.stream().anyMatch(name::equalsIgnoreCase)) {
            throw missing(name, "Golly has this rule as code, not as a rule file, and Life does not run it");
        }
        if (!AutomatonNotation.recognises(name)) {
            throw missing(
                    name,
                    "there is no file " + quote(fileName(name) + ".rule") + "; Life looked in "
                            + places().stream().map(RulePlace::title).collect(joining(", "))
                            + (GollyInstallation.folder().isEmpty() ? ", and found no installed Golly" : ""));
        }
        try {
            return AutomatonNotation.parse(name);
        } catch (RefusalException mistake) {
            boolean couldBeFileName = name.matches("[\\w-]+");
            throw missing(name, mistake.getMessage() + (couldBeFileName ? "; no rule file has this name either" : ""));
        }
    }

    private static RefusalException missing(String name, String reason) {
        return new RefusalException("rule " + quote(name) + ": " + reason, new NoSuchFileException(name));
    }

    /** A name is never a path: whatever could make it one becomes '_'. */
    private static String fileName(String name) {
        return name.strip().replaceAll("[/\\\\:\\p{Cc}]", "_");
    }
}
