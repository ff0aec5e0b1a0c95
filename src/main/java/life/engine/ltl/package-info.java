/** Steps Larger than Life rules. {@link life.engine.ltl.Stencil} explains how the wide neighbourhoods are counted. */
@NullMarked
package life.engine.ltl;

import org.jspecify.annotations.NullMarked;
