/** What outlasts a window: its settings, and the board that was not saved. */
@NullMarked
package life.store;

import org.jspecify.annotations.NullMarked;
