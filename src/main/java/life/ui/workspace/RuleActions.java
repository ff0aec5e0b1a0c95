package life.ui.workspace;

import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ReadOnlyIntegerProperty;
import javafx.beans.property.ReadOnlyIntegerWrapper;
import life.core.Automaton;
import life.core.Moment;
import life.core.automaton.RuleTree;
import life.format.Description;
import life.format.Pattern;
import life.format.rule.RuleFiles;
import life.library.rules.RuleExample;
import life.library.rules.RuleExamples;
import life.ui.service.ApplicationServices;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;

/** Finds rules by name, installs rule files, and plays the example of a rule. */
public final class RuleActions {

    private final Workspace workspace;
    private final ApplicationServices application;
    private final RuleFiles ruleFiles;
    private final ReadOnlyIntegerWrapper installations = new ReadOnlyIntegerWrapper();

    private Runnable restoreRate = () -> {};

    public RuleActions(Workspace workspace, ApplicationServices application) {
        this.workspace = workspace;
        this.application = application;
        this.ruleFiles = new RuleFiles(List.of(application.directories().rules()));
        workspace.activeProperty().subscribe((before, after) -> restoreRate.run());
    }

    /** The number of rule files that have been installed since the launch. */
    public ReadOnlyIntegerProperty installationsProperty() {
        return installations.getReadOnlyProperty();
    }

    /** The named rules and every rule file that can be found. */
    public CompletableFuture<List<RuleExample>> list() {
        return workspace
                .activeDocument()
                .jobs()
                .run("Listing the rules", progress -> RuleExamples.withRuleFiles(ruleFiles.names()));
    }

    /** Finds the rule with this title, notation or file name. */
    public CompletableFuture<Automaton> resolve(String name) {
        String rule = RuleExamples.named(name)
                .map(RuleExample::rule)
                .orElse(name.strip().replaceFirst("\\.rule$", ""));
        return workspace.activeDocument().jobs().run("Reading the rule", progress -> ruleFiles.resolve(rule));
    }

    /** Plays an example, in a new tab if the active one holds anything of the user's. */
    public void play(RuleExample example) {
        TabOpener opener = new TabOpener(workspace);
        Description description =
                new Description(example.title(), "", example.summary().lines().toList());
        resolve(example.rule())
                .thenApply(automaton -> new Moment(example.start().board(automaton), 0))
                .thenCompose(start -> opener.open(TabContent.of(new Pattern(start, description))))
                .thenAccept(document -> {
                    useRate(example.rate());
                    document.playback().play();
                })
                .exceptionally(notifications().reportAs("Cannot try " + example.title()));
    }

    /** Installs the rule files among these files, and returns the others. */
    public List<Path> installAmong(List<Path> files) {
        files.stream().filter(RuleFiles::isRuleFile).forEach(file -> install(file, false));
        return files.stream().filter(file -> !RuleFiles.isRuleFile(file)).toList();
    }

    /** Sets an example's speed until its tab is left. A speed that the user sets meanwhile stays. */
    private void useRate(int wanted) {
        restoreRate.run();
        DoubleProperty rate = application.preferences().rate();
        double own = rate.get();
        rate.set(wanted);
        restoreRate = () -> {
            restoreRate = () -> {};
            if (rate.get() == wanted) {
                rate.set(own);
            }
        };
    }

    private void install(Path file, boolean replace) {
        Path folder = application.directories().rules();
        workspace
                .activeDocument()
                .jobs()
                .run("Installing " + file.getFileName(), progress -> RuleFiles.install(file, folder, replace))
                .thenAccept(this::offer)
                .exceptionally(failure -> {
                    if (failure.getCause() instanceof FileAlreadyExistsException taken) {
                        notifications()
                                .ask(
                                        file.getFileName() + ": " + taken.getReason() + ".",
                                        new Choice("Replace it", () -> install(file, true)),
                                        Choice.dismiss("Keep it"));
                        return null;
                    }
                    return notifications()
                            .<Void>reportAs(file.getFileName() + " was not installed")
                            .apply(failure);
                });
    }

    private void offer(RuleTree rule) {
        installations.set(installations.get() + 1);
        Document document = workspace.activeDocument();
        document.notifications()
                .showResult(
                        "Installed the rule " + rule + ". It is listed in the Rule tab.",
                        new Choice("Try it", () -> play(RuleExamples.ofRuleFile(rule.toString()))),
                        new Choice(
                                "Use it here",
                                () -> document.editing().boardActions().setRule(rule)));
    }

    private Notifications notifications() {
        return workspace.activeDocument().notifications();
    }
}
