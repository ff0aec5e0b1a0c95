/** The list of lessons and challenges, and the bar and outlines that guide one. */
@NullMarked
package life.ui.learn;

import org.jspecify.annotations.NullMarked;
