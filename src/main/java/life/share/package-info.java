/** Pictures, animations and tables to show to other people. */
@NullMarked
package life.share;

import org.jspecify.annotations.NullMarked;
