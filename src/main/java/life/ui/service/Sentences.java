package life.ui.service;

import static java.util.stream.Collectors.joining;

import java.util.List;

/** Turns the lower-case clauses of messages into sentences for the window. */
public final class Sentences {

    private Sentences() {}

    public static String of(String clause) {
        return clause.isEmpty()
                ? clause
                : Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + (clause.endsWith(".") ? "" : ".");
    }

    public static String of(List<String> clauses) {
        return clauses.stream().map(Sentences::of).collect(joining(" "));
    }
}
