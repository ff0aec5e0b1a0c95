package life.format;

import java.io.Reader;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Orientation;
import life.core.error.RefusalException;

/**
 * The commands for LifeViewer that stand between {@code [[} and {@code ]]} in a pattern's comments. A plain PASTE, which
 * adds given cells at generation 0, is applied and removed from the comments, so that a saved pattern does not get its
 * cells again. Any other command that would change cells stays there, and is named in a notice.
 */
final class LifeViewerScript {

    /** Text in quotes. As in LifeViewer, it lasts until a word ends in a quote, and nothing in it is a command. */
    static final String QUOTED = "(?<!\\S)\"(?s:.*?)(?:\"(?!\\S)|\\z)";

    static final Pattern SECTION =
            Pattern.compile("(?<!\\S)\\[\\[(?=\\s)(?:\\s++(?!]](?!\\S))(?:" + QUOTED + "|\\S++))*+(?:\\s++]])?");

    /** The arguments of RLE and PASTE. Runs may go on in later words, up to a '!', a number or a word in capitals. */
    private static final String PIECE = """
            (?<cells> \\S++ (?: (?<!!) \\s++ (?![A-Z]++\\s | \\d++\\s) [\\d$!.bo-yA-X]++ (?!\\S) )*+ )
            (?: \\s++ (?<x>[-+]?\\d{1,9}) (?: \\s++ (?<y>[-+]?\\d{1,9}) )? )?
            (?: \\s++ (?<transform> IDENTITY | FLIP[XY]? | SWAPXY(?:FLIP)? | RC?CW ) )?
            """;

    /** Quoted text and COLOR PASTE are matched only so that they are not taken for commands. */
    private static final Pattern COMMAND = Pattern.compile("""
            %s | (?<!\\S) (?:
                COLOU?R \\s++ PASTE
              | (?: RLE \\s++ (?<name>\\S++) | PASTE ) \\s++ %s (?<repeats> \\s++ [XY]T )?
              | PASTET \\s++ (?<generation> \\S++ (?: \\s++ [\\da-z]\\S*+ )? )
              | PASTEMODE \\s++ (?<mode>\\S++)
              | (?<other> PASTEDELTA | RANDOMIZE2? | KILLGLIDERS )
            ) (?!\\S)
            """.formatted(QUOTED, PIECE), Pattern.COMMENTS);

    /** Moves the pattern, but not the cells that are pasted. */
    private static final Pattern OFFSET = Pattern.compile("(?<!\\S)[XY]OFFSET(?=\\s++[-+]?0*+[1-9])");

    private final PatternBuilder pattern;
    private final Map<String, Optional<Board>> namedPieces = new HashMap<>();
    private final Set<String> notApplied = new LinkedHashSet<>();
    private Board board;
    private final boolean canPaste;
    private boolean hasOffset;
    private boolean pastesAtGenerationZero = true;
    private boolean pastesInOrMode = true;

    /** If {@code canPaste} is false, a plain PASTE too is only named in the notice. */
    LifeViewerScript(Board board, PatternBuilder pattern, boolean canPaste) {
        this.board = board.withAutomaton(ParsedCells.ANY_STATES);
        this.pattern = pattern;
        this.canPaste = canPaste;
    }

    /** The board with the cells that have been pasted. */
    Board board() {
        return board;
    }

    /** Runs the script in the comments, and returns them without the commands that were applied. */
    String run(String comments) {
        hasOffset = OFFSET.matcher(comments).find();
        String rest =
                SECTION.matcher(comments).replaceAll(found -> Matcher.quoteReplacement(runSection(found.group())));
        if (!rest.equals(comments)) {
            pattern.addNotice("The LifeViewer script's PASTE was applied, and removed from the comments.");
        }
        if (!notApplied.isEmpty()) {
            pattern.addNotice("The LifeViewer script changes cells with commands that were not applied: "
                    + String.join(", ", notApplied) + ".");
        }
        return rest;
    }

    private String runSection(String section) {
        StringBuilder rest = new StringBuilder();
        Matcher command = COMMAND.matcher(section);
        while (command.find()) {
            CancellationToken.threadInterrupt().throwIfCancelled();
            if (command.group("name") != null) {
                namedPieces.putIfAbsent(command.group("name"), piece(command));
            } else if (command.group("cells") != null) {
                command.appendReplacement(rest, paste(command) ? "" : "$0");
            } else if (command.group("generation") != null) {
                pastesAtGenerationZero = command.group("generation").equals("0");
            } else if (command.group("mode") != null) {
                pastesInOrMode = command.group("mode").matches("OR|7|0111");
            } else if (command.group("other") != null) {
                notApplied.add(command.group("other"));
            }
        }
        return command.appendTail(rest).toString();
    }

    /** Returns whether the PASTE was applied. */
    private boolean paste(Matcher command) {
        Optional<Board> piece = piece(command);
        if (command.group("repeats") != null) {
            // Each repeat also postpones the pastes that follow.
            pastesAtGenerationZero = false;
            notApplied.add("PASTE with " + command.group("repeats").strip());
        } else if (!pastesAtGenerationZero) {
            notApplied.add("PASTE after PASTET");
        } else if (!pastesInOrMode) {
            notApplied.add("PASTE after PASTEMODE");
        } else if (hasOffset) {
            notApplied.add("PASTE with XOFFSET or YOFFSET");
        } else if (!canPaste || piece.isEmpty()) {
            notApplied.add(command.group("cells").equals("RANDCELLS") ? "PASTE RANDCELLS" : "PASTE");
        } else {
            board = board.union(piece.get());
            return true;
        }
        return false;
    }

    /** The cells of a name or of runs, transformed about the origin and then moved. */
    private Optional<Board> piece(Matcher command) {
        String cells = command.group("cells").replaceAll("\\s", "");
        String transform = Objects.requireNonNullElse(command.group("transform"), "IDENTITY");
        long x = Long.parseLong(Objects.requireNonNullElse(command.group("x"), "0"));
        long y = Long.parseLong(Objects.requireNonNullElse(command.group("y"), "0"));
        Optional<Board> piece = namedPieces.containsKey(cells) ? namedPieces.get(cells) : decode(cells);
        return piece.map(given -> given.oriented(orientationOf(transform)).translated(x, y));
    }

    /** Empty for anything but runs: random cells, an evolved piece such as {@code glider[4]}, or a mistake. */
    private Optional<Board> decode(String runs) {
        if (runs.equals("RANDCELLS")) {
            return Optional.empty();
        }
        RowBuilder cells = new RowBuilder();
        try {
            RunDecoder decoder = new RunDecoder(new LineReader(Reader.nullReader(), read -> {}), pattern, cells);
            int end = decoder.decode(Line.of(1, runs));
            decoder.endLonePrefix();
            return end < 0 || end == runs.length() ? Optional.of(cells.build()) : Optional.empty();
        } catch (RefusalException notRuns) {
            return Optional.empty();
        }
    }

    private static Orientation orientationOf(String transform) {
        return switch (transform) {
            case "FLIP" -> Orientation.HALF_TURN;
            case "FLIPX" -> Orientation.FLIP_LEFT_RIGHT;
            case "FLIPY" -> Orientation.FLIP_TOP_BOTTOM;
            case "RCW" -> Orientation.CLOCKWISE;
            case "RCCW" -> Orientation.ANTICLOCKWISE;
            case "SWAPXY" -> Orientation.FLIP_DIAGONAL;
            case "SWAPXYFLIP" -> Orientation.FLIP_ANTIDIAGONAL;
            default -> Orientation.IDENTITY;
        };
    }
}
