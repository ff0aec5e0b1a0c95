package life.cli;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import life.text.Counts;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.TypeConversionException;

/** An option or a FILE, with the type of its value. An option's names are given as {@code "-o --output"}. */
record Argument<T>(ArgSpec spec) {

    /** The function refuses a value with an {@link IllegalArgumentException} whose message is for the user. */
    static <T> Argument<T> option(String names, String label, Function<String, T> parse, String help) {
        return new Argument<>(named(names, help)
                .paramLabel(label)
                .type(Object.class)
                .converters(text -> {
                    try {
                        return parse.apply(text);
                    } catch (IllegalArgumentException e) {
                        throw new TypeConversionException(e.getMessage());
                    }
                })
                .build());
    }

    /** An option that counts from 1 to a limit. */
    static Argument<Long> positive(String names, String label, long limit, String help) {
        return option(names, label, text -> within(limit, Counts.parse(text)), help);
    }

    static Argument<Long> generations(String help) {
        return option("-g --generations", "N", Counts::parse, help);
    }

    static Argument<Boolean> flag(String names, String help) {
        return new Argument<>(named(names, help).type(boolean.class).build());
    }

    static Argument<Boolean> json() {
        return flag("--json", "Print one JSON object a line.");
    }

    static Argument<Boolean> help() {
        return new Argument<>(
                named("-h --help", "Show this help.").usageHelp(true).build());
    }

    /** The arity is picocli's, such as {@code "1..*"}. */
    static Argument<List<String>> files(String arity) {
        return new Argument<>(PositionalParamSpec.builder()
                .paramLabel("FILE")
                .index(arity.endsWith("*") ? "0..*" : "0")
                .arity(arity)
                .required(!arity.startsWith("0"))
                .type(List.class)
                .auxiliaryTypes(String.class)
                .description("A path, - for standard input, a library pattern's name or an apgcode.")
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
            throw new IllegalArgumentException("it must be from 1 to " + Counts.grouped(limit));
        }
        return count;
    }
}
