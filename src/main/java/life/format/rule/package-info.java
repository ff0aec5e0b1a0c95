/**
 * Golly's rule files. {@link life.format.rule.RuleFiles} finds and installs them, and {@code RuleFileParser} turns one
 * into a {@link life.core.rule.RuleFile}.
 */
package life.format.rule;
