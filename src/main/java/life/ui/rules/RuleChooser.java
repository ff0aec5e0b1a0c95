package life.ui.rules;

import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import life.core.Moment;
import life.core.rule.Automaton;
import life.core.rule.RuleFile;
import life.format.Description;
import life.format.Pattern;
import life.format.rule.RuleFiles;
import life.library.rules.RuleExample;
import life.library.rules.RuleExamples;
import life.ui.common.ApplicationServices;
import life.ui.common.Notification.Choice;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Finds rules by name, installs rule files, and plays the example of a rule. */
public final class RuleChooser {

    private final Workspace workspace;
    private final ApplicationServices application;
    private final RuleFiles ruleFiles;
    private final ReadOnlyIntegerWrapper installations = new ReadOnlyIntegerWrapper();

    public RuleChooser(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
        this.ruleFiles = new RuleFiles(List.of(application.directories().rules()));
        workspace.patternOpener().onRuleFile(file -> install(file, false));
    }

    /** The number of rule files that have been installed since the launch. */
    public ReadOnlyIntegerProperty installationsProperty() {
        return installations.getReadOnlyProperty();
    }

    /** The named rules and every rule file that can be found. */
    public CompletableFuture<List<RuleExample>> list() {
        return workspace.jobs().start("Listing the rules", progress -> RuleExamples.withRuleFiles(ruleFiles.names()));
    }

    /** Finds the rule with this title, notation or file name. */
    public CompletableFuture<Automaton> resolve(String name) {
        String rule = name.strip().replaceFirst("\\.(rule|table|tree)$", "");
        return workspace.jobs().start("Reading the rule", progress -> ruleFiles.resolve(rule));
    }

    /** Plays an example, in a new tab if the active one holds anything of the user's. */
    public void play(RuleExample example) {
        Description description =
                new Description(example.title(), "", example.summary().lines().toList());
        resolve(example.rule())
                .thenApply(automaton -> new Moment(example.start().board(automaton), 0))
                .thenCompose(start -> workspace.patternOpener().openInTab(new Pattern(start, description)))
                .thenAccept(document -> {
                    application.preferences().speed().setTemporarily(example.rate());
                    document.playback().play();
                })
                .exceptionally(workspace.notifications().reportAs("Cannot try " + example.title()));
    }

    private void install(Path file, boolean replace) {
        Path folder = application.directories().rules();
        workspace
                .jobs()
                .start("Installing " + file.getFileName(), progress -> RuleFiles.install(file, folder, replace))
                .thenAccept(this::offer)
                .exceptionally(failure -> {
                    if (failure.getCause() instanceof FileAlreadyExistsException taken) {
                        workspace
                                .notifications()
                                .ask(
                                        file.getFileName() + ": " + taken.getReason() + ".",
                                        new Choice("Replace it", () -> install(file, true)),
                                        Choice.dismiss("Keep it"));
                        return null;
                    }
                    return workspace
                            .notifications()
                            .<Void>reportAs(file.getFileName() + " was not installed")
                            .apply(failure);
                });
    }

    private void offer(RuleFile rule) {
        installations.set(installations.get() + 1);
        Document document = workspace.activeDocument();
        document.notifications()
                .showResult(
                        "Installed the rule " + rule + ". It is listed in the Rule tab.",
                        new Choice("Try it", () -> play(RuleExamples.ofRuleFile(rule.toString()))),
                        new Choice(
                                "Use it here",
                                () -> document.editing().boardEditor().setRule(rule)));
    }
}
