/** Pattern files in the user's folders and in zip archives. */
package life.library.files;
