/**
 * The exceptions whose messages are written for the user. The package is not exported, so other programs see their
 * superclasses, {@link java.lang.IllegalArgumentException} and {@link java.lang.ArithmeticException}.
 */
package life.core.error;
