/** The Discover tab: a soup search in the background, its finds, and the soups that made them. */
package life.ui.discover;
