package life.game;

import java.nio.file.Path;

/**
 * The file that a pattern came from or was saved to.
 *
 * @param replaceable false if the file holds more than was read from it, so that saving over it would lose something
 */
public record SavedFile(Path path, boolean replaceable) {}
