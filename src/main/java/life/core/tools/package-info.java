/** What can be done with a board besides playing it: pictures, random fills, outlines and memory estimates. */
package life.core.tools;
