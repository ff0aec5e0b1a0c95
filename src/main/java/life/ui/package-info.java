/** The window: FXML views and their controllers. */
package life.ui;
