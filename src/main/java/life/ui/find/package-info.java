/** The Discover tab's jobs that find a pattern to order, such as Run Backwards. */
package life.ui.find;
