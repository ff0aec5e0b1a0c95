/** Small file utilities: atomic replacement, folders, errors worded for the user, the error log, and finding Golly. */
package life.io;
