/** Writes patterns as text, with one encoder for each format. */
@NullMarked
package life.format.encode;

import org.jspecify.annotations.NullMarked;
