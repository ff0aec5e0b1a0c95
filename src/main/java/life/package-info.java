/** The entry point, which connects the command line to the window, and the training runs for the start-up caches. */
package life;
