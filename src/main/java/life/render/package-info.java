/** From boards to pixels, with no toolkit: what is in view, and what colour each pixel has. */
@NullMarked
package life.render;

import org.jspecify.annotations.NullMarked;
