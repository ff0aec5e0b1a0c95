package life.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import life.core.Rule;
import life.core.error.RefusalException;
import life.format.rule.RuleFiles;
import life.library.soup.Symmetry;
import life.search.SearchResult;
import life.search.SoupRange;
import life.search.SoupSearch;
import life.search.SoupSeries;
import life.text.Counts;
import picocli.CommandLine.ExitCode;

/** {@code life search}: runs random soups until they settle, and counts the objects that they leave. */
final class SearchCommand extends Subcommand {

    private static final long POLL_MILLIS = 200;
    private static final long SAVE_NANOS = TimeUnit.SECONDS.toNanos(10);
    private static final int MAX_THREADS = 1024;

    private final Argument<Rule> rule = Argument.option(
            "--rule", "RULE", SearchCommand::parseRule, "Any rule with two states. The default is B3/S23.");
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

    SearchCommand(Terminal terminal) {
        super(terminal, "Run random soups, and count the objects that they leave.");
        output = new ResultOutput(terminal, "Save the result every 10 seconds. If the file exists, resume from it.");
        declare(rule, symmetry, seed, from, soups, threads, output.file, output.json);
    }

    private static Rule parseRule(String text) {
        if (text.contains(":")) {
            throw new RefusalException("soups run on the infinite plane, so the rule cannot name a grid");
        }
        return SoupSeries.requireTwoStates(new RuleFiles(List.of()).resolve(text));
    }

    @Override
    int execute() {
        SearchResult start = start();
        // A file that cannot be written is found now, and a random seed is stored before any kill.
        output.save(start);
        SoupSearch search = new SoupSearch(start, range());
        try (StopSignal stop = new StopSignal()) {
            try {
                run(search, stop);
            } finally {
                stop.cancel();
                output.save(search.result());
            }
            output.print(search.result());
        }
        return search.remaining() == 0 ? ExitCode.OK : ExitCode.SOFTWARE;
    }

    private SoupRange range() {
        long first = from.or(0L);
        return soups.value().map(n -> new SoupRange(first, first + n - 1)).orElse(SoupRange.from(first));
    }

    /** The saved result if there is one, and otherwise an empty one. A saved result supplies the defaults. */
    private SearchResult start() {
        Optional<Path> saved = output.file.value().map(OutputFile::path).filter(Files::isRegularFile);
        if (saved.isEmpty()) {
            String randomSeed = SoupSeries.randomSeed(new SplittableRandom());
            return SearchResult.empty(series(new SoupSeries(Rule.LIFE, Symmetry.C1, randomSeed)));
        }
        SearchResult result = ResultOutput.read(saved.get());
        result.series().differenceFrom(series(result.series())).ifPresent(difference -> {
            throw new RefusalException("cannot resume from " + saved.get() + ": it has " + difference);
        });
        terminal.warn("resuming from " + saved.get() + "; soups so far: " + Counts.grouped(result.soups()));
        return result;
    }

    private SoupSeries series(SoupSeries defaults) {
        return new SoupSeries(rule.or(defaults.rule()), symmetry.or(defaults.symmetry()), seed.or(defaults.seed()));
    }

    /** Runs the search, reporting on it and saving it, until it is done or stopped. */
    private void run(SoupSearch search, StopSignal stop) {
        try (SearchProgress progress = new SearchProgress(terminal, search, soups.value(), System::nanoTime)) {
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
                    output.save(result);
                    saved = System.nanoTime();
                }
            }
        }
    }
}
