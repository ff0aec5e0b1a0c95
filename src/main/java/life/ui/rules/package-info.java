/** The Rule tab: choosing a rule, trying its example, and installing rule files. */
package life.ui.rules;
