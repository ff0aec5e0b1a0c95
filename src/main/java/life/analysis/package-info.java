/**
 * Says what is on a board: what a pattern is ({@link life.analysis.Identity}), when it settles ({@link
 * life.analysis.SettlingSearch}), and which objects it holds ({@link life.analysis.Census}, {@link
 * life.analysis.Specimen}).
 *
 * <p>Everything runs on the caller's thread, with an engine of its own, and throws {@link
 * java.util.concurrent.CancellationException} soon after its {@code cancelled} says yes.
 */
@NullMarked
package life.analysis;

import org.jspecify.annotations.NullMarked;
