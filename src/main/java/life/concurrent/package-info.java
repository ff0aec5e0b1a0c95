/** Cancellation, background threads and the memory budget. */
package life.concurrent;
