/** Finds when and where an object of a search appears in its soup. */
@NullMarked
package life.search.appearance;

import org.jspecify.annotations.NullMarked;
