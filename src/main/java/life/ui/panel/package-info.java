/** The panels around the board, each a controller with its own FXML file. */
@NullMarked
package life.ui.panel;

import org.jspecify.annotations.NullMarked;
