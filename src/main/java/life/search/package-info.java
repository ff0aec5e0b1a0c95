/** The soup search and its results. docs/search.md describes the design. */
package life.search;
