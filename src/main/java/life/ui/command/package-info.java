/** The commands of the window, and the keys, buttons and menu items that run them. */
package life.ui.command;
