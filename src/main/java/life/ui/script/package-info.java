/** Running Python scripts in the window: the bar that shows one, its menu, and its view of the tabs. */
package life.ui.script;
