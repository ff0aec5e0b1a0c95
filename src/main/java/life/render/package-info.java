/** Paints boards into arrays of pixels, for the window and for exported images. It uses no UI toolkit. */
package life.render;
