/**
 * The exceptions whose messages are written for the user. The package is not exported, so other programs see their
 * superclasses, {@link java.lang.IllegalArgumentException} and {@link java.lang.ArithmeticException}.
 */
@NullMarked
package life.core.error;

import org.jspecify.annotations.NullMarked;
