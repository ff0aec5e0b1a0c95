package life.format;

import static life.text.Failures.quote;

import java.io.IOException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.core.Point;
import org.jspecify.annotations.Nullable;

/** Parses the lines that start with # or !, which all formats share, and the rule file that may follow an RLE. */
final class NotesParser {

    private static final Pattern POSITION_OR_GENERATION = Pattern.compile("(?i)(Pos|Gen) *+= *+([-+\\d., ]*+)");

    private NotesParser() {}

    /** Consumes any blank lines and # lines that come next, and peeks at the line after them. */
    static @Nullable Line parseHashLines(LineReader lines, PatternBuilder pattern) throws IOException {
        Line line;
        for (; (line = lines.peekNonBlank()) != null && line.text().charAt(0) == '#'; lines.next()) {
            parse(line, pattern);
        }
        return line;
    }

    static void parse(Line line, PatternBuilder pattern) {
        if (line.startsWith("!")) {
            parsePlaintextComment(line, pattern);
        } else if (line.startsWith("#CXRLE")) {
            parseExtendedRle(line, pattern);
        } else if (line.text().length() == 2 || line.text().startsWith(" ", 2)) {
            parseTagged(line, pattern);
        } else if (line.startsWith("#R") && line.text().matches("(?i)#r[bs]?\\d*/\\S*")) {
            pattern.rule().set(line.text().substring(2), line);
        } else {
            // The space after the letter may be missing, as in "#Cwords".
            String body = line.original().substring(1);
            pattern.addComment(body.startsWith("C") || body.startsWith(" ") ? body.substring(1) : body);
        }
    }

    /** Parses a line such as "#N Glider", in which one letter says what follows. */
    private static void parseTagged(Line line, PatternBuilder pattern) {
        char tag = Character.toUpperCase(line.text().charAt(1));
        String rest = line.original().substring(Math.min(3, line.original().length()));
        if ((tag == 'P' || tag == 'R') && line.from(2).text().matches("[-+\\d]++ [-+\\d ]++")) {
            pattern.addNotice(line.describe() + " gives a position that was ignored, as it is in Golly.");
            return;
        }
        switch (tag) {
            case 'C', 'D', 'P' -> pattern.addComment(rest);
            case 'N' -> pattern.addName(rest);
            case 'O' -> pattern.addAuthor(rest);
            case 'R' -> pattern.rule().set(line.text().substring(2), line);
            default -> pattern.addComment(line.original().substring(1).stripLeading());
        }
    }

    private static void parsePlaintextComment(Line line, PatternBuilder pattern) {
        String body = line.original().substring(1);
        String value = body.substring(body.indexOf(':') + 1);
        if (line.startsWith("!Name:")) {
            pattern.addName(value);
        } else if (line.startsWith("!Author:")) {
            pattern.addAuthor(value);
        } else if (line.startsWith("!Rule:")) {
            setRuleOrKeep(value, line.from(1), pattern);
        } else {
            pattern.addComment(body.startsWith(" ") ? body.substring(1) : body);
        }
    }

    /** Sets a rule that is written in free text. If it cannot be parsed, the user gets a notice and not an error. */
    static void setRuleOrKeep(String rule, Line line, PatternBuilder pattern) {
        if (pattern.rule().accepts(rule)) {
            pattern.rule().set(rule, line);
        } else {
            pattern.addNotice(line.describe() + " names no supported rule, so it was kept as a comment.");
            pattern.addComment(line.text());
        }
    }

    /** Parses "#CXRLE Pos=x,y Gen=n". Either field may be missing, and any other text becomes a comment. */
    private static void parseExtendedRle(Line line, PatternBuilder pattern) {
        Matcher field =
                POSITION_OR_GENERATION.matcher(line.from("#CXRLE".length()).text());
        while (field.find()) {
            String value = field.group(2).strip();
            String[] coordinates = value.replaceFirst(",$", "").split(",", -1);
            if (field.group(1).equalsIgnoreCase("Gen")) {
                pattern.setGeneration(value, line);
            } else if (coordinates.length == 2) {
                pattern.setPosition(new Point(line.parseNumber(coordinates[0]), line.parseNumber(coordinates[1])));
            } else {
                throw line.error(quote(value) + " is not a position such as Pos=-3,4");
            }
        }
        String rest = field.replaceAll("").strip();
        if (!rest.isEmpty()) {
            pattern.addComment(rest);
        }
    }

    /** If the pattern's rule file starts here, takes the rest of the block as that file. */
    static boolean parseRuleFile(LineReader lines, PatternBuilder pattern) throws IOException {
        Line first = lines.peek();
        if (first == null || pattern.rule().hasEmbedded() || !pattern.rule().embed(first.number(), first.padded())) {
            return false;
        }
        // Only a rule file that is itself indented or quoted has its markup removed. A saved one is read back exactly.
        boolean isQuoted = !first.written().startsWith(PatternRule.RULE_FILE_START);
        lines.next();
        for (Line line; (line = lines.next()) != null; ) {
            pattern.rule().embed(line.number(), isQuoted ? line.padded() : line.written());
        }
        return true;
    }
}
