/** Paints boards into arrays of pixels, for the window and for exported images. It uses no UI toolkit. */
@NullMarked
package life.render;

import org.jspecify.annotations.NullMarked;
