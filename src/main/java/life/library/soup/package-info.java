/** Random soups that a text identifies, made as Catagolue makes them. */
package life.library.soup;
