/** Values and limits that reading and writing share. */
@NullMarked
package life.format.common;

import org.jspecify.annotations.NullMarked;
