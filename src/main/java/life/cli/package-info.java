/** The command line and its subcommands, such as {@code run}. They need no display and load no JavaFX. */
package life.cli;
