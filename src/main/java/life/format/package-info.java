/** Reading and writing patterns. */
@NullMarked
package life.format;

import org.jspecify.annotations.NullMarked;
