/**
 * Turns a rule into code that steps one tile.
 *
 * <p>A rule that is looked up while cells are stepped costs several times one that is written into the code, so each
 * rule gets code of its own. {@code Circuit} derives logic gates from the rule. {@code KernelCompiler} puts them in a
 * loop over a tile's rows and loads that as a hidden class, which the JIT compiles like any other. The same gates are
 * spelt in two ways: on a {@code long} by {@code ScalarEmitter}, and on a {@code LongVector} by {@code VectorEmitter}.
 * {@link life.engine.tile.kernel.KernelSelector} races the two and hands out the faster.
 */
@NullMarked
package life.engine.tile.kernel;

import org.jspecify.annotations.NullMarked;
