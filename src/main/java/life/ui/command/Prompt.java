package life.ui.command;

import java.util.function.Consumer;

/**
 * A request for one line of text.
 *
 * @param advice explains what to type
 * @param suggestion the text that the field starts with
 * @param answer acts on the text, which is never blank, or throws {@link life.core.error.RefusalException}
 */
public record Prompt(String title, String button, String advice, String suggestion, Consumer<String> answer) {}
