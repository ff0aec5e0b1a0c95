/** Pattern files in the user's folders and in zip archives. */
@NullMarked
package life.library.files;

import org.jspecify.annotations.NullMarked;
