package life.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import life.core.error.RefusalException;
import life.core.rule.Rule;
import life.format.rule.RuleFiles;
import life.library.soup.Symmetry;
import life.search.LockedResultFile;
import life.search.SearchResult;
import life.search.SoupRange;
import life.search.SoupSearch;
import life.search.SoupSeries;
import life.store.AppDirectories;
import life.text.Counts;
import life.text.Failures;
import picocli.CommandLine.ExitCode;

/** {@code life search}: runs random soups until they settle, and counts the objects that they leave. */
final class SearchSubcommand extends Subcommand {

    private static final long POLL_MILLIS = 200;
    private static final long SAVE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final int MAX_THREADS = 1024;

    private final Argument<Rule> rule = Argument.option(
            "--rule", "RULE", SearchSubcommand::parseRule, "Any rule with two states. The default is B3/S23.");
    private final Argument<Symmetry> symmetry = Argument.option(
            "--symmetry", "NAME", Symmetry::parse, "One of Catagolue's, such as D8_1 or 8x32. The default is C1.");
    private final Argument<String> seed = Argument.option(
            "--seed", "TEXT", text -> text, "The text from which the soups are made. The default is random.");
    private final Argument<Long> from =
            Argument.option("--from", "N", Counts::parse, "The number of the first soup. The default is 0.");
    private final Argument<Long> soups = Argument.positive(
            "-n --soups", "N", SoupRange.MAX_NUMBER / 2, "Search N soups. By default the search runs until Ctrl+C.");
    private final Argument<Long> threads =
            Argument.positive("--threads", "T", MAX_THREADS, "The default is one for each processor.");
    private final ResultOutput output;

    SearchSubcommand(Terminal terminal) {
        super(terminal, "Run random soups, and count the objects that they leave.");
        output = new ResultOutput(terminal, "Save the result every 10 seconds. If the file exists, resume from it.");
        declare(rule, symmetry, seed, from, soups, threads, output.file, output.type, output.json);
    }

    private static Rule parseRule(String text) {
        if (text.contains(":")) {
            throw new RefusalException("soups run on the infinite plane, so the rule cannot name a grid");
        }
        return SoupSeries.requireTwoStates(
                new RuleFiles(List.of(AppDirectories.ofThisUser().rules())).resolve(text));
    }

    @Override
    int execute() {
        try (StopSignal stop = new StopSignal()) {
            return output.file
                    .value()
                    .map(out -> searchAndSave(out, stop))
                    .orElseGet(() -> search(newResult(), Optional.empty(), stop));
        }
    }

    private int searchAndSave(OutputFile out, StopSignal stop) {
        try (LockedResultFile file = new LockedResultFile(out.path())) {
            SearchResult start =
                    file.read().map(saved -> resumed(saved, out.path())).orElseGet(this::newResult);
            // Saving at once finds an unwritable file early, and stores a random seed in case the process is killed.
            file.save(start);
            return search(start, Optional.of(file), stop);
        } catch (IOException e) {
            throw out.refusal(Failures.describe(e));
        }
    }

    private int search(SearchResult start, Optional<LockedResultFile> file, StopSignal stop) {
        SoupSearch search = new SoupSearch(start, range());
        ProgressLine line = new ProgressLine(terminal, System::nanoTime);
        Optional<SearchSaver> saver = file.map(locked -> new SearchSaver(locked, line::warn, spareFolders(locked)));
        boolean saved;
        try (line) {
            run(search, new SearchProgress(terminal, line, search, soups.value()), saver, stop);
        } finally {
            stop.cancel();
            saved = saver.isEmpty() || saver.get().saveLast(search.result());
        }
        output.print(search.result());
        return saved && search.remaining() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    /** Where the result goes if its own file cannot be written: beside that file, or in the temporary folder. */
    private static List<Path> spareFolders(LockedResultFile file) {
        Path own = file.path().toAbsolutePath().resolveSibling(".").normalize();
        return List.of(own, Path.of(System.getProperty("java.io.tmpdir")));
    }

    private SoupRange range() {
        long first = from.or(0L);
        return soups.value().map(n -> new SoupRange(first, first + n - 1)).orElse(SoupRange.from(first));
    }

    private SearchResult newResult() {
        String randomSeed = SoupSeries.randomSeed(new SplittableRandom());
        return SearchResult.empty(series(new SoupSeries(Rule.LIFE, Symmetry.C1, randomSeed)));
    }

    /** A saved result supplies the defaults, and the options must agree with it. */
    private SearchResult resumed(SearchResult saved, Path file) {
        saved.series().differenceFrom(series(saved.series())).ifPresent(difference -> {
            throw new RefusalException("cannot resume from " + file + ": it has " + difference);
        });
        terminal.warn("resuming from " + file + "; soups so far: " + Counts.grouped(saved.soups()));
        return saved;
    }

    private SoupSeries series(SoupSeries defaults) {
        return new SoupSeries(rule.or(defaults.rule()), symmetry.or(defaults.symmetry()), seed.or(defaults.seed()));
    }

    /** Runs the search, reporting on it and saving it, until it is done or stopped. */
    private void run(SoupSearch search, SearchProgress progress, Optional<SearchSaver> saver, StopSignal stop) {
        CompletableFuture<Boolean> ended = search.start(
                        threads.value().map(Long::intValue).orElse(SoupSearch.defaultThreads()), stop)
                .thenApply(nothing -> true);
        long saved = System.nanoTime();
        for (boolean done = false; !done; ) {
            done = ended.copy()
                    .completeOnTimeout(false, POLL_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
            SearchResult result = search.result();
            progress.show(result);
            if (result.explodes() && soups.value().isEmpty()) {
                stop.cancel();
            }
            if (System.nanoTime() - saved >= SAVE_NANOS) {
                saver.ifPresent(present -> present.save(result));
                saved = System.nanoTime();
            }
        }
    }
}
