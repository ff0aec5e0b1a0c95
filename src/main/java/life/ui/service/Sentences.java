package life.ui.service;

import java.math.BigInteger;
import life.text.Counts;

/** Builds text for the window. */
public final class Sentences {

    private Sentences() {}

    /** Gives a lower-case message a capital letter and a full stop. */
    public static String of(String clause) {
        return clause.isEmpty()
                ? clause
                : Character.toUpperCase(clause.charAt(0)) + clause.substring(1) + (clause.endsWith(".") ? "" : ".");
    }

    /** Such as "1 cell" or "1,200 cells". */
    public static String count(BigInteger number, String noun) {
        return Counts.grouped(number) + " " + noun + (number.equals(BigInteger.ONE) ? "" : "s");
    }
}
