/** The launcher, which joins the commands and the window. */
@NullMarked
package life;

import org.jspecify.annotations.NullMarked;
