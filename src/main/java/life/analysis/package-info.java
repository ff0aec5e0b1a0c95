/**
 * Classifies a pattern ({@link life.analysis.Classification}), finds when it settles ({@link
 * life.analysis.SettlingSearch}), and splits a board into objects ({@link life.analysis.Census}, {@link
 * life.analysis.ObjectAtCell}).
 *
 * <p>All work runs on the caller's thread and the caller's engine, and throws {@link
 * java.util.concurrent.CancellationException} soon after its token is cancelled. docs/analysis.md gives the method.
 */
@NullMarked
package life.analysis;

import org.jspecify.annotations.NullMarked;
