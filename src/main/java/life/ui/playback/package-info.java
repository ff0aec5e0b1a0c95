/** Playing, pausing and rewinding a document's game, and the part of its board that is in view. */
@NullMarked
package life.ui.playback;

import org.jspecify.annotations.NullMarked;
