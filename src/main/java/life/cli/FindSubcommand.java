package life.cli;

import static life.cli.BoardSubcommand.STANDARD_OUTPUT;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.stream.Stream;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.find.BoxSymmetry;
import life.find.Finder;
import life.find.Problem;
import life.format.Description;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import life.io.AtomicFile;
import life.library.PatternSource;
import life.store.AppDirectories;
import life.text.Failures;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.OptionSpec;

/** {@code life find}: finds a pattern to order, or proves that there is none within the limits. */
final class FindSubcommand extends Subcommand {

    private final Argument<List<String>> words = Argument.positional(
            "KIND [FILE]", "1..*", "What to find, and the pattern that it is about, as the command run takes one.");
    private final Argument<Long> generations = count("-g --generations", "How far back a parent is. The default is 1.");
    private final Argument<Integer> margin = Argument.option(
            "--margin",
            "N",
            text -> within(0, text),
            "How far a parent may reach beyond FILE's bounds. The default is 2.");
    private final Argument<Box> box =
            Argument.option("--box", "BOX", FindSubcommand::parseBox, "Where to look: W,H at the origin, or X,Y,W,H.");
    private final Argument<Long> period = count("--period", "The exact period.");
    private final Argument<Integer> dx = shift("--dx", "How far a spaceship moves to the right in a period.");
    private final Argument<Integer> dy = shift("--dy", "How far it moves down.");
    private final Argument<BoxSymmetry> symmetry =
            Argument.option("--symmetry", "NAME", BoxSymmetry::parse, "One of " + BoxSymmetry.names() + ".");
    private final Argument<Long> within = count("--within", "The generation at which only the eater must be left.");
    private final Argument<Long> gliders = count("--gliders", "How many gliders collide: 2 or 3.");
    private final Argument<PatternReader> reader = Argument.option(
            "--rule",
            "RULE",
            new PatternReader()::withRule,
            "Replace the file's rule. With no file, the default is B3/S23.");
    private final Argument<Long> timeLimit =
            Argument.positive("--time-limit", "SECONDS", Integer.MAX_VALUE, "Give up after this long.");
    private final Argument<String> output = BoardSubcommand.outputArgument();
    private final Argument<OutputFile> dimacs = Argument.option(
            "--dimacs",
            "OUT.cnf",
            name -> new OutputFile(Path.of(name)),
            "Write the problem for a SAT solver, and do not search.");
    private final Argument<Boolean> json = Argument.flag("--json", "Print the answer as one line of JSON.");

    /** The options that only some kinds take, and that this kind has not read. */
    private final List<Argument<?>> unread =
            new ArrayList<>(List.of(generations, margin, box, period, dx, dy, symmetry, within, gliders));

    FindSubcommand(Terminal terminal) {
        super(terminal, "Find a parent, still life, oscillator, spaceship, eater or collision.");
        spec.usageMessage()
                .customSynopsis(
                        "life find parent FILE [-g=N] [--margin=N]",
                        "       life find still-life [FILE] --box=BOX [--symmetry=NAME]",
                        "       life find oscillator [FILE] --box=BOX --period=N [--symmetry=NAME]",
                        "       life find spaceship [FILE] --box=BOX --period=N [--dx=N] [--dy=N]",
                        "                 [--symmetry=NAME]",
                        "       life find eater FILE --box=BOX --within=N",
                        "       life find collision FILE --gliders=N");
        declare(
                words,
                generations,
                margin,
                box,
                period,
                dx,
                dy,
                symmetry,
                within,
                gliders,
                reader,
                timeLimit,
                output,
                dimacs,
                json);
    }

    @Override
    int execute() throws IOException {
        Function<Moment, Problem> kind = kindNamed(words().get(0));
        for (Argument<?> option : unread) {
            if (option.value().isPresent()) {
                throw usageError("'" + words().get(0) + "' does not take " + nameOf(option));
            }
        }
        Optional<OutputFile> file = dimacs.value().or(this::patternFile);
        if (file.isPresent()) {
            file.get().requireFolder();
            if (words().size() > 1 && file.get().isSourceOf(words().get(1))) {
                throw file.get().refusal("it is the pattern that was given; choose another name");
            }
        }
        Problem problem = kind.apply(read());
        if (dimacs.value().isPresent()) {
            dimacs.value()
                    .get()
                    .write(path -> AtomicFile.write(
                            path, out -> problem.writeDimacs(new OutputStreamWriter(out, StandardCharsets.US_ASCII))));
        } else {
            search(problem);
        }
        return ExitCode.OK;
    }

    private Function<Moment, Problem> kindNamed(String name) {
        if (words().size() > 2) {
            throw usageError("give one kind, and at most one FILE");
        }
        if (words().size() == 1 && Set.of("parent", "eater", "collision").contains(name)) {
            throw usageError("'" + name + "' needs a FILE");
        }
        return switch (name) {
            case "parent" -> {
                int back = optional(generations, 1L).intValue();
                int reach = optional(margin, 2);
                yield target -> Problem.parent(target, back, reach);
            }
            case "still-life" -> periodic(1, 0, 0);
            case "oscillator" -> periodic(required(period).intValue(), 0, 0);
            case "spaceship" -> {
                if (dx.or(0) == 0 && dy.or(0) == 0) {
                    throw usageError("'spaceship' needs a --dx or a --dy that is not 0");
                }
                yield periodic(required(period).intValue(), optional(dx, 0), optional(dy, 0));
            }
            case "eater" -> {
                Box area = required(box);
                int last = required(within).intValue();
                yield incoming -> Problem.eater(incoming, area, last);
            }
            case "collision" -> {
                int number = required(gliders).intValue();
                yield object -> Problem.collision(object, number);
            }
            default ->
                throw usageError(
                        Failures.quote(name) + " is not parent, still-life, oscillator, spaceship, eater or collision");
        };
    }

    private Function<Moment, Problem> periodic(int length, int right, int down) {
        Box area = required(box);
        BoxSymmetry mirror = optional(symmetry, BoxSymmetry.NONE);
        return known -> Problem.periodic(known, area, mirror, length, right, down);
    }

    private Moment read() throws IOException {
        PatternReader chosen = reader.or(new PatternReader())
                .withRuleFolders(List.of(AppDirectories.ofThisUser().rules()));
        if (words().size() == 1) {
            return chosen.readEmpty().pattern().moment();
        }
        String file = words().get(1);
        Reading reading = Failures.naming(file, () -> PatternSource.read(file, chosen, terminal.in()));
        reading.notices().forEach(notice -> terminal.warn(file + ": " + notice));
        if (!reading.pattern().board().edges().isInfinite()) {
            terminal.warn(file + ": its edges are left out, because the search is on the infinite plane.");
        }
        return reading.pattern().moment();
    }

    private void search(Problem problem) throws IOException {
        String subject = problem.goal() + " " + problem.limits();
        long start = System.nanoTime();
        long nanos = TimeUnit.SECONDS.toNanos(timeLimit.or(Long.MAX_VALUE));
        Optional<Pattern> found;
        try (ProgressLine progress = new ProgressLine(terminal, System::nanoTime)) {
            found = new Finder(problem)
                    .next(() -> {
                        progress.tick(() -> "searching");
                        return System.nanoTime() - start > nanos;
                    })
                    .map(solution -> new Pattern(solution, Description.NONE));
        } catch (CancellationException timeRanOut) {
            print(null, "Time ran out, so it is not known whether there is any " + subject + ".", "");
            return;
        }
        if (found.isEmpty()) {
            print(false, "There is no " + subject + ".", "");
            return;
        }
        if (patternFile().isPresent()) {
            patternFile().get().save(found.get(), terminal);
        }
        print(true, "Found: " + subject + ".", PatternWriter.toText(found.get(), Format.RLE));
    }

    /** With {@code -o -}, standard output gets the pattern alone. */
    private void print(@Nullable Boolean found, String sentence, String rle) {
        if (json.or(false)) {
            JsonObject answer = new JsonObject();
            answer.addProperty("found", found);
            answer.addProperty(rle.isEmpty() ? "message" : "rle", rle.isEmpty() ? sentence : rle);
            terminal.print(answer + "\n");
        } else if (!output.or("").equals(STANDARD_OUTPUT)) {
            terminal.print(sentence + "\n" + (output.value().isEmpty() ? rle : ""));
        } else if (rle.isEmpty()) {
            terminal.warn(sentence);
        } else {
            terminal.print(rle);
        }
    }

    private Optional<OutputFile> patternFile() {
        return output.value().filter(name -> !name.equals(STANDARD_OUTPUT)).map(name -> new OutputFile(Path.of(name)));
    }

    private List<String> words() {
        return words.or(List.of());
    }

    private <T> T optional(Argument<T> option, T otherwise) {
        unread.remove(option);
        return option.or(otherwise);
    }

    private <T> T required(Argument<T> option) {
        unread.remove(option);
        return option.value().orElseThrow(() -> usageError("'" + words().get(0) + "' needs " + nameOf(option)));
    }

    private static String nameOf(Argument<?> option) {
        return ((OptionSpec) option.spec()).longestName();
    }

    private static Argument<Long> count(String names, String help) {
        return Argument.positive(names, "N", Problem.MAX_GENERATIONS, help);
    }

    private static Argument<Integer> shift(String name, String help) {
        return Argument.option(name, "N", text -> within(-Problem.MAX_GENERATIONS, text), help);
    }

    private static int within(int least, String text) {
        RefusalException.require(
                text.matches("[-+]?\\d{1,4}")
                        && Integer.parseInt(text) >= least
                        && Integer.parseInt(text) <= Problem.MAX_GENERATIONS,
                "it must be a whole number from " + least + " to " + Problem.MAX_GENERATIONS);
        return Integer.parseInt(text);
    }

    private static Box parseBox(String text) {
        RefusalException.require(
                text.matches("((-?\\d{1,18},){2})?[1-9]\\d{0,17},[1-9]\\d{0,17}"),
                "it must be W,H or X,Y,W,H, with a width and a height of at least 1");
        long[] numbers =
                Stream.of(("0,0," + text).split(",")).mapToLong(Long::parseLong).toArray();
        int x = numbers.length - 4;
        return new Box(numbers[x], numbers[x + 1], numbers[x + 2], numbers[x + 3]);
    }
}
