/** The live preview of a GIF. */
@NullMarked
package life.ui.export;

import org.jspecify.annotations.NullMarked;
