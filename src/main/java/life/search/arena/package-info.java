/** The fast census of the soup search, which runs soups in a small, reused area. */
@NullMarked
package life.search.arena;

import org.jspecify.annotations.NullMarked;
