package life.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import life.core.Board;
import life.core.Box;
import life.core.Orientation;
import life.core.rule.Automaton;
import life.core.rule.LargerThanLifeRule;
import life.core.rule.Rule;
import life.core.rule.RuleFile;

/** The file formats that can be written. Later releases may add more. */
public enum Format {
    RLE("RLE", "rle"),
    MACROCELL("Macrocell", "mc"),
    PLAINTEXT("Plaintext", "cells"),
    LIFE_106("Life 1.06", "lif");

    /** Golly reads coordinates as 32-bit integers, which wrap round without a warning. */
    private static final Box INT_RANGE = new Box(Integer.MIN_VALUE, Integer.MIN_VALUE, 1L << 32, 1L << 32);

    private final String title;
    private final String extension;

    Format(String title, String extension) {
        this.title = title;
        this.extension = extension;
    }

    /** The format that a file's name ends with, in either case and with or without a further {@code .gz}. */
    public static Optional<Format> of(Path file) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        String plain = isGzipped(file) ? name.substring(0, name.length() - ".gz".length()) : name;
        for (Format format : values()) {
            if (plain.endsWith(".".concat(format.extension))) {
                return Optional.of(format);
            }
        }
        return plain.endsWith(".life") ? Optional.of(LIFE_106) : Optional.empty();
    }

    static boolean isGzipped(Path file) {
        return file.toString().toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    public String title() {
        return title;
    }

    /** The usual ending of a file's name, without the dot. */
    public String extension() {
        return extension;
    }

    /** A sentence for the user on each part of this pattern that the format cannot hold, or that Golly would misread. */
    public List<String> losses(Pattern pattern) {
        List<String> lost = new ArrayList<>();
        Board board = cellsWritten(pattern.board());
        if (!board.hasSameCells(pattern.board())) {
            lost.add(
                    board.automaton().baseRule().isPresent()
                            ? cannotHold("trails, marks or walls, so only the living cells are saved")
                            : cannotHold("states above 1, so every cell that is not empty is saved in state 1"));
        }
        if (this == LIFE_106 && board.automaton() instanceof RuleFile) {
            lost.add(cannotHold("the rule file " + board.automaton() + ".rule, only its name"));
        }
        if (this == MACROCELL && board.automaton() instanceof LargerThanLifeRule) {
            lost.add("Golly cannot read Larger than Life from Macrocell files; Life can, and both read RLE (.rle).");
        }
        if (this == MACROCELL && board.automaton() instanceof Rule rule && rule.backgroundAt(1)) {
            if (!rule.backgroundAt(0)) {
                lost.add("Golly cannot read a rule with a flashing background from Macrocell files; Life can, and both"
                        + " read RLE (.rle).");
            } else if (isMisreadFromMacrocell(rule)) {
                lost.add("Golly 3.3 turns this rule upside down in Macrocell files; Life reads it correctly, and both"
                        + " read RLE (.rle).");
            }
        }
        if (this == PLAINTEXT) {
            if (!board.automaton().equals(Rule.LIFE)) {
                lost.add(cannotHold("the rule " + board.automaton()));
            }
            if (!board.edges().isInfinite()) {
                lost.add(cannotHold("the board's size and edges"));
            }
            if (board.bounds().filter(box -> box.x() != 0 || box.y() != 0).isPresent()) {
                lost.add(cannotHold("the pattern's position"));
            }
        }
        if ((this == PLAINTEXT || this == LIFE_106) && pattern.moment().generation() != 0) {
            lost.add(cannotHold("the generation"));
        }
        if ((this == RLE || this == LIFE_106)
                && !board.bounds().map(INT_RANGE::contains).orElse(true)) {
            lost.add("Golly misplaces cells beyond ±2^31 in " + title
                    + " files; Life reads them correctly, and both read Macrocell (.mc).");
        }
        return List.copyOf(lost);
    }

    /** Golly 3.3's HashLife turns a MAP rule upside down when it reads a Macrocell file. This is whether that matters. */
    static boolean isMisreadFromMacrocell(Automaton automaton) {
        return automaton instanceof Rule rule
                && rule.toString().startsWith("MAP")
                && !rule.hasSymmetry(Orientation.FLIP_TOP_BOTTOM);
    }

    /** The board with the cells that a file of this format gets. */
    Board cellsWritten(Board board) {
        boolean holdsStates =
                this == RLE || this == MACROCELL || board.automaton().states() == 2;
        return holdsStates ? board : board.cleared().withState(board.living(), 1);
    }

    private String cannotHold(String what) {
        return title + " cannot hold " + what + ".";
    }
}
