/** The full answer to "what is this pattern?": its classification, its measurements and what grows in it. */
@NullMarked
package life.analysis.identify;

import org.jspecify.annotations.NullMarked;
