/** The fast census of the soup search, which runs soups in a small, reused area. */
package life.search.arena;
