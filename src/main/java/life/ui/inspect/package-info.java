/** Analysing a document in the background: the census, settling, Identify and the object under the pointer. */
@NullMarked
package life.ui.inspect;

import org.jspecify.annotations.NullMarked;
