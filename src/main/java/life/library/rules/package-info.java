/** What the window knows about rules: their names, their states' names, and a pattern or a soup to show each. */
@NullMarked
package life.library.rules;

import org.jspecify.annotations.NullMarked;
