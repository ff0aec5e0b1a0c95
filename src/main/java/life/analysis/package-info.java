/**
 * What a pattern is, how it ends, and which objects it holds. Start from {@link life.analysis.Analysis}.
 * docs/analysis.md defines the terms, and gives the method and its limits.
 */
package life.analysis;
