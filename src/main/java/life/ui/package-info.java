/** The window: FXML views and their controllers. */
@NullMarked
package life.ui;

import org.jspecify.annotations.NullMarked;
