/** The named patterns that ship with the app. */
@NullMarked
package life.library;

import org.jspecify.annotations.NullMarked;
