/** What the Library tab lists: built-in patterns, folders and zip archives. */
@NullMarked
package life.ui.library;

import org.jspecify.annotations.NullMarked;
