/** Random soups that a text identifies, made as Catagolue makes them. */
@NullMarked
package life.library.soup;

import org.jspecify.annotations.NullMarked;
