/** Turns lines of text into a pattern. {@link life.format.parse.ParseResult#parse} shows the steps. */
@NullMarked
package life.format.parse;

import org.jspecify.annotations.NullMarked;
