package life.cli;

import java.nio.file.InvalidPathException;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import life.analysis.Analysis;
import life.core.error.RefusalException;
import life.text.Counts;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.TypeConversionException;

/**
 * An option or a positional argument, which holds its value once the command line is parsed. It adds a type to picocli's
 * untyped specification. An option's names are given in one string, such as {@code "-o --output"}.
 */
record Argument<T>(ArgSpec spec) {

    /** An option with a value. If {@code parse} refuses the value, its message is shown as a usage error. */
    static <T> Argument<T> option(String names, String label, Function<String, T> parse, String help) {
        return new Argument<>(named(names, help)
                .paramLabel(label)
                .type(Object.class)
                .converters(text -> {
                    try {
                        return parse.apply(text);
                    } catch (RefusalException | InvalidPathException e) {
                        throw new TypeConversionException(e.getMessage());
                    }
                })
                .build());
    }

    /** An option whose value is a count from 1 to a limit. */
    static Argument<Long> positive(String names, String label, long limit, String help) {
        return option(names, label, text -> within(limit, Counts.parse(text)), help);
    }

    static Argument<Long> generations(String help) {
        return option("-g --generations", "N", Counts::parse, help);
    }

    static Argument<Long> limit() {
        String usual = Counts.grouped(Analysis.DEFAULT_LIMIT);
        return option("--limit", "N", Counts::parse, "Look at most N generations ahead. The default is " + usual + ".");
    }

    static Argument<Boolean> flag(String names, String help) {
        return new Argument<>(named(names, help).type(boolean.class).build());
    }

    static Argument<Boolean> help() {
        return new Argument<>(
                named("-h --help", "Show this help.").usageHelp(true).build());
    }

    /** The FILE arguments, which name patterns. */
    static Argument<List<String>> files(String arity) {
        return positional(
                "FILE",
                arity,
                "A path, - for standard input, a library pattern's name, an apgcode, or a soup such as soup:C1:k_abc12.");
    }

    /** The arguments that are not options. The arity is in picocli's notation, such as {@code "1..*"}. */
    static Argument<List<String>> positional(String label, String arity, String help) {
        return new Argument<>(PositionalParamSpec.builder()
                .paramLabel(label)
                .index(arity.endsWith("*") ? "0..*" : "0")
                .arity(arity)
                .required(!arity.startsWith("0"))
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description(help)
                .build());
    }

    /** The value, if one was given. */
    Optional<T> value() {
        return Optional.ofNullable(spec.getValue());
    }

    T or(T otherwise) {
        return value().orElse(otherwise);
    }

    private static OptionSpec.Builder named(String names, String help) {
        return OptionSpec.builder(names.split(" ")).description(help);
    }

    private static long within(long limit, long count) {
        if (count < 1 || count > limit) {
            throw new RefusalException("it must be from 1 to " + Counts.grouped(limit));
        }
        return count;
    }
}
