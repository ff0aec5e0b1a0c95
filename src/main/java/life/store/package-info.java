/** The files that Life keeps between launches: the settings, and unsaved boards for recovery. */
@NullMarked
package life.store;

import org.jspecify.annotations.NullMarked;
