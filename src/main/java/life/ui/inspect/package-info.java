/** Analysing a document in the background: the census, settling, Identify and the object under the pointer. */
package life.ui.inspect;
