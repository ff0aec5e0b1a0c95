/** The soup search and its results. docs/search.md describes the design. */
@NullMarked
package life.search;

import org.jspecify.annotations.NullMarked;
