/**
 * Recognises guns, puffers and other patterns whose population grows linearly. {@link
 * life.analysis.growth.GrowingObject#findAll} is the entry point.
 */
@NullMarked
package life.analysis.growth;

import org.jspecify.annotations.NullMarked;
