/** Replacing files safely, and saying in plain words why a file could not be used. It is not exported. */
@NullMarked
package life.io;

import org.jspecify.annotations.NullMarked;
