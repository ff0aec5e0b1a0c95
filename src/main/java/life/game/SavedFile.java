package life.game;

import java.nio.file.Path;

/**
 * The file that a pattern was opened from or saved to.
 *
 * @param replaceable false if Life cannot write back all that the file holds, such as LifeHistory's marks
 */
public record SavedFile(Path path, boolean replaceable) {}
