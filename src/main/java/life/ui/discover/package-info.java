/** The Discover tab: a soup search in the background, its finds, and the soups that made them. */
@NullMarked
package life.ui.discover;

import org.jspecify.annotations.NullMarked;
