/**
 * Generates the code that steps one tile under a rule.
 *
 * <p>Interpreting a rule while stepping cells is several times slower than compiling it in, so each rule gets its own
 * class. {@code Circuit} derives logic gates from the rule. {@code KernelCompiler} puts them in a loop over a tile's
 * rows, and loads that as a hidden class, which the JIT compiles like any other. There are two back ends: {@code
 * ScalarEmitter} for {@code long} and {@code VectorEmitter} for {@code LongVector}. {@link
 * life.engine.tile.kernel.KernelSelector} chooses between the two kernels.
 *
 * <p>The soup search steps only some rows of a tile. Its {@link life.engine.tile.kernel.RowKernel} is generated in the
 * same way.
 */
package life.engine.tile.kernel;
