/** The lessons and challenges, and the checks of an attempt at one. */
@NullMarked
package life.learn;

import org.jspecify.annotations.NullMarked;
