/** Turns bytes into lines of text: unpacks gzip, decodes, splits lines, and removes forum markup. */
@NullMarked
package life.format.input;

import org.jspecify.annotations.NullMarked;
