package life.format.rule;

import static java.util.stream.Collectors.joining;
import static life.text.Quotations.quote;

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
import life.core.Automaton;
import life.core.automaton.AutomatonNotation;
import life.core.automaton.RuleTree;
import life.core.error.RefusalException;
import life.io.AtomicFile;
import life.io.GollyInstallation;
import life.text.Failures;

/**
 * Resolves the name of any rule. A name that is no notation is that of a rule file, which is looked for in the given
 * folders in order, then among Life's own, and then in an installed Golly. Every call reads the disk afresh.
 */
public final class RuleFiles {

    /** The limit on a rule file, in characters. */
    public static final int MAX_LENGTH = RuleFileParser.MAX_LENGTH;

    /** Golly has these as code, not as files. */
    private static final List<String> VON_NEUMANN_MACHINES = List.of("JvN29", "Nobili32", "Hutton32");

    private final List<Path> folders;

    public RuleFiles(List<Path> folders) {
        this.folders = List.copyOf(folders);
    }

    /** The same places, after the pattern's own folder. In a zip archive, every folder above it counts too. */
    public RuleFiles besidePattern(Path pattern) {
        boolean isZipped = new RulePlace.Folder(pattern).isInZip();
        Stream<Path> near = Stream.iterate(pattern.toAbsolutePath().getParent(), Objects::nonNull, Path::getParent)
                .limit(isZipped ? Long.MAX_VALUE : 1);
        return new RuleFiles(Stream.concat(near, folders.stream()).toList());
    }

    /**
     * The rule with this name, which has no grid suffix.
     *
     * @throws RefusalException with a message for the user that quotes the name
     */
    public Automaton resolve(String name) {
        try {
            return AutomatonNotation.parse(name);
        } catch (RefusalException notANotation) {
            return find(name).orElseThrow(() -> missing(name, notANotation));
        }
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
                .flatMap(place -> place.names().stream())
                .filter(name -> !name.endsWith("-shared") && !AutomatonNotation.accepts(name))
                .distinct()
                .sorted(String.CASE_INSENSITIVE_ORDER)
                .toList();
    }

    /**
     * Parses a rule that a pattern file carries, or gives nothing if its {@code @RULE} line has another name.
     *
     * @param firstLine the number of the rule's first line in the pattern file
     */
    public static Optional<RuleTree> parseEmbedded(String name, String text, int firstLine) {
        RuleFileParser file = new RuleFileParser(text, firstLine);
        return file.statedName()
                .map(RuleFiles::fileName)
                .filter(fileName(name)::equals)
                .map(file::parse);
    }

    /** The first given folder that has a file of this rule's name, if that file has other transitions. */
    public Optional<Path> folderWithOtherVersionOf(RuleTree rule) {
        RuleFileParser own = new RuleFileParser(rule.source().text(), 1);
        for (Path folder : folders) {
            try {
                Optional<RuleFileParser> file =
                        open(new RulePlace.Folder(folder), rule.toString()).filter(RuleFileParser::hasTransitions);
                if (file.isPresent()) {
                    return own.hasTransitionsOf(file.get()) ? Optional.empty() : Optional.of(folder);
                }
            } catch (IOException | RefusalException unreadable) {
                return Optional.of(folder);
            }
        }
        return Optional.empty();
    }

    public static boolean isRuleFile(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(RulePlace.EXTENSION);
    }

    /**
     * Checks a rule file, and saves it in the folder under the name on its {@code @RULE} line, or else its own.
     *
     * @throws FileAlreadyExistsException if the folder has a different rule of that name and {@code replace} is false
     * @throws IOException with a message for the user, if the file cannot be read or written
     * @throws RefusalException with the line and the cause, if the file is broken
     */
    public static RuleTree install(Path file, Path folder, boolean replace) throws IOException {
        RuleFileParser parser = new RuleFileParser(RulePlace.read(file), 1);
        String ownName = String.valueOf(file.getFileName()).replaceFirst("(?i)\\.rule$", "");
        String name = fileName(parser.statedName().orElse(ownName));
        RuleTree rule = new RuleFiles(List.of())
                .besidePattern(file)
                .withSharedStyle(name, parser)
                .parse(name);
        String text = rule.source().text();
        Path target = new RulePlace.Folder(folder)
                .fileOf(rule.toString())
                .orElseThrow(() -> new IOException("this system's file names cannot hold " + quote(rule.toString())));
        if (!replace && Files.exists(target)) {
            String installed = new RuleFileParser(RulePlace.read(target), 1).text(rule.toString());
            if (!installed.equals(text)) {
                throw new FileAlreadyExistsException(null, null, "a different rule called " + rule + " is installed");
            }
        }
        try {
            Files.createDirectories(folder);
        } catch (IOException failure) {
            throw new IOException("the folder " + folder + " cannot be made", failure);
        }
        AtomicFile.write(target, text);
        return rule;
    }

    /** Letter case matters only if it tells two files apart. */
    private Optional<RuleTree> find(String typed) {
        String name = fileName(typed);
        return load(name)
                .or(() -> names().stream()
                        .filter(name::equalsIgnoreCase)
                        .findFirst()
                        .flatMap(this::load));
    }

    /** As in Golly, a file with no transitions only gives its colours and names to the next file of its name. */
    private Optional<RuleTree> load(String name) {
        List<RuleFileParser> styles = new ArrayList<>();
        for (RulePlace place : places()) {
            try {
                Optional<RuleFileParser> file = open(place, name);
                if (file.filter(RuleFileParser::hasTransitions).isPresent()) {
                    styles.forEach(file.get()::restyle);
                    return Optional.of(withSharedStyle(name, file.get()).parse(name));
                }
                file.ifPresent(style -> styles.add(0, style));
            } catch (IOException | RefusalException broken) {
                throw new RefusalException(
                        name + RulePlace.EXTENSION + " in " + place + ": " + Failures.describe(broken), broken);
            }
        }
        if (!styles.isEmpty()) {
            throw new RefusalException(name + RulePlace.EXTENSION + " has no @TABLE and no @TREE");
        }
        return Optional.empty();
    }

    /** What {@code A-B.rule} lacks comes from {@code A-shared.rule}. */
    private RuleFileParser withSharedStyle(String name, RuleFileParser file) throws IOException {
        if (name.contains("-")) {
            for (RulePlace place : places()) {
                open(place, name.substring(0, name.lastIndexOf('-')) + "-shared")
                        .ifPresent(file::inheritStyle);
            }
        }
        return file;
    }

    private static Optional<RuleFileParser> open(RulePlace place, String name) throws IOException {
        return place.text(name).map(text -> new RuleFileParser(text, 1));
    }

    private List<RulePlace> places() {
        List<RulePlace> places = new ArrayList<>();
        folders.stream().distinct().forEach(folder -> places.add(new RulePlace.Folder(folder)));
        places.add(new RulePlace.Bundled());
        GollyInstallation.folder().ifPresent(golly -> places.add(new RulePlace.Folder(golly.resolve("Rules"))));
        return places;
    }

    private RefusalException missing(String name, RefusalException notANotation) {
        String looked = "there is no file " + quote(fileName(name) + RulePlace.EXTENSION) + "; Life looked in "
                + places().stream().map(Object::toString).collect(joining(", "))
                + (GollyInstallation.folder().isEmpty() ? ", and found no installed Golly" : "");
        String reason = VON_NEUMANN_MACHINES.stream().anyMatch(name::equalsIgnoreCase)
                ? "Golly has this rule as code, not as a rule file, and Life does not run it"
                : AutomatonNotation.looksLike(name) ? notANotation.getMessage() : looked;
        return new RefusalException("rule " + quote(name) + ": " + reason, new NoSuchFileException(name));
    }

    /** A name is never a path: whatever could make it one becomes '_'. */
    private static String fileName(String name) {
        return name.strip().replaceAll("[/\\\\:\\p{Cc}]", "_");
    }
}
