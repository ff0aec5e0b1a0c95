package life.cli;

import java.math.BigInteger;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import life.core.Moment;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.engine.Watcher;
import life.format.Pattern;
import life.format.Reading;
import life.text.Counts;

/** {@code life run}: advances patterns, and converts them. */
final class RunSubcommand extends BoardSubcommand {

    private final Argument<Long> generations = Argument.generations(
            "Advance N generations from the file's own, such as 1000, 1e9 or 2^40. The default is 0.");
    private final Argument<Supplier<Engine>> engine = Argument.option(
            "--engine",
            "NAME",
            RunSubcommand::engineNamed,
            "tile, hash, or auto, which is the default and chooses as it goes.");
    private final Argument<Long> every = Argument.positive(
            "--every", "K", Moment.MAX_GENERATION, "Also print generation,population every K generations.");

    RunSubcommand(Terminal terminal) {
        super(terminal, "Advance patterns, or convert one to another format.", Argument.files("1..*"));
        declare(files, generations, rule, ruleFolders, engine, every, output, json);
    }

    @Override
    int execute() {
        if (output.value().isPresent() && files.or(List.of()).size() > 1) {
            throw usageError("-o needs a single FILE");
        }
        return super.execute();
    }

    @Override
    Pattern resultFor(Reading reading, ProgressLine progress) {
        Moment start = reading.pattern().moment();
        long count = generations.or(0L);
        try (progress) {
            RunWatcher watcher = new RunWatcher(progress, start.generation() + count, every.or(0L), json.or(false));
            Moment end = engine.or(Engine::automatic).get().advance(start, count, watcher);
            return new Pattern(end, reading.pattern().description());
        }
    }

    private static Supplier<Engine> engineNamed(String name) {
        return switch (name.toLowerCase(Locale.ROOT)) {
            case "auto" -> Engine::automatic;
            case "tile" -> Engine::tiles;
            case "hash" -> Engine::hashLife;
            default -> throw new RefusalException("'" + name + "' is not auto, tile or hash");
        };
    }

    /** Shows how far the run has got towards its last generation, and prints the populations for {@code --every}. */
    private record RunWatcher(ProgressLine progress, long last, long sampleInterval, boolean json) implements Watcher {

        @Override
        public boolean isCancelled() {
            return false;
        }

        @Override
        public void reached(long generation) {
            progress.tick(() -> "generation " + Counts.grouped(generation) + " of " + Counts.grouped(last));
        }

        /** Two numbers need no escaping, and building each line with Gson would slow a run of a small pattern by 40%. */
        @Override
        public void sampled(long generation, BigInteger population) {
            String count =
                    population.bitLength() < Long.SIZE ? Long.toString(population.longValue()) : population.toString();
            progress.println(
                    json
                            ? "{\"generation\":" + generation + ",\"population\":" + count + "}"
                            : generation + "," + count);
            reached(generation);
        }
    }
}
