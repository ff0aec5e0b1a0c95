/**
 * Steps Larger than Life rules. {@link life.engine.ltl.BlockUniverse} is the entry point, and {@link
 * life.engine.ltl.Stencil} explains how the wide neighbourhoods are counted.
 */
package life.engine.ltl;
