/** What all features share: preferences, dialogs, notifications and background jobs. */
@NullMarked
package life.ui.service;

import org.jspecify.annotations.NullMarked;
