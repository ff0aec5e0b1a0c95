/** What all features share: preferences, dialogs, notifications and background jobs. */
package life.ui.common;
