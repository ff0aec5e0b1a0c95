package life.format.common;

import java.util.List;
import life.core.Board;

/** The contents of a pattern file. It mirrors the exported {@code Pattern}, which would cause a package cycle here. */
public record PatternData(Board board, long generation, String name, String author, List<String> comments) {}
