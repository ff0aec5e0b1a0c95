/** What the window knows about rules: their names, their states' names, and a pattern or a soup to show each. */
package life.library.rules;
