/** Runs Python scripts that use Golly's interface, for the window and for the command line. */
package life.script;
