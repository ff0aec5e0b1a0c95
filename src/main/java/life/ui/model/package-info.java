/** What the window shows and can do, as properties and methods. Controllers bind to these, on the JavaFX thread. */
@NullMarked
package life.ui.model;

import org.jspecify.annotations.NullMarked;
