/** Saving and exporting a document. */
@NullMarked
package life.ui.files;

import org.jspecify.annotations.NullMarked;
