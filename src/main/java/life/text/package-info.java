/** Parses and formats the numbers and messages that both the window and the commands use. */
package life.text;
