package life.ui.discover;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import life.analysis.ObjectType;
import life.analysis.simulation.Simulator;
import life.core.Board;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.library.PatternNames;
import life.search.Appearance;
import life.search.SoupSeries;
import life.text.Counts;
import life.ui.common.BackgroundTask;
import life.ui.common.BackgroundTask.Work;
import life.ui.common.Job.JobType;
import life.ui.inspect.ObjectLabel;
import life.ui.workspace.Document;
import life.ui.workspace.Workspace;

/** Opens the soups of a search, and goes to the generation that makes one of interest. */
final class SoupOpener {

    /** An object is shown with cells of at most this many logical pixels, which leaves room for its surroundings. */
    private static final int LARGEST_CELL = 10;

    private final Workspace workspace;

    /** Each soup waits for the one before to open, so that quick clicks reuse one tab. */
    private CompletableFuture<?> opening = CompletableFuture.completedFuture(null);

    SoupOpener(Workspace workspace) {
        this.workspace = workspace;
    }

    /** Opens a soup, or shows the tab that has it. */
    void open(SoupSeries series, long number) {
        inTabOf(series, number, tab -> {});
    }

    void showSettled(SoupSeries series, long number, long generation) {
        inTabOf(series, number, tab -> {
            tab.view().followProperty().set(true);
            tab.playback().leapTo(generation);
        });
    }

    /** Goes to the generation at which an object appears, and marks the object with its title. */
    void showAppearance(SoupSeries series, long number, String apgcode, ObjectLabel label) {
        Work<Appearance> search = progress -> {
            Simulator simulator = BackgroundTask.newSimulator();
            return Appearance.of(apgcode, series.board(number), simulator.engine(), simulator.token());
        };
        inTabOf(
                series,
                number,
                tab -> tab.jobs()
                        .start(JobType.FIND_APPEARANCE, "Finding where it appears", search)
                        .thenAccept(appearance -> {
                            if (holds(tab, pattern(series, number))) {
                                goTo(appearance, label, tab);
                            }
                        })
                        .exceptionally(tab.notifications().reportAs("Cannot show it appear")));
    }

    private static void goTo(Appearance appearance, ObjectLabel label, Document tab) {
        String caption = label.title() + (label.type() == ObjectType.GROWING ? ", steady" : ",") + " from generation "
                + Counts.grouped(appearance.generation());
        tab.inspection().markedObject().mark(caption, appearance::cellsAt);
        tab.view().followProperty().set(false);
        tab.view().zoomTo(appearance.bounds(), 0.25, LARGEST_CELL);
        tab.playback().leapTo(appearance.generation());
    }

    private void inTabOf(SoupSeries series, long number, Consumer<Document> action) {
        opening = opening.thenCompose(earlier -> show(pattern(series, number)))
                .thenAccept(action)
                .exceptionally(workspace.notifications().reportAs("Cannot open the soup"));
    }

    private CompletableFuture<Document> show(Pattern soup) {
        workspace.jobs().abandon(JobType.FIND_APPEARANCE);
        Optional<Document> open =
                workspace.documents().stream().filter(tab -> holds(tab, soup)).findFirst();
        open.ifPresent(workspace::activate);
        return open.map(CompletableFuture::completedFuture)
                .orElseGet(() -> workspace.patternOpener().openInTab(soup));
    }

    /** Whether a tab has the soup unedited, at any generation. */
    private static boolean holds(Document tab, Pattern soup) {
        return tab.playback().snapshot().history().lastEdit().equals(soup.moment());
    }

    /** The code in its notes opens the same soup on the command line. */
    private static Pattern pattern(SoupSeries series, long number) {
        Board cells = series.board(number);
        return new Pattern(
                new Moment(cells, 0),
                new Description(PatternNames.soupTitle(number), "", List.of(series.name(number))));
    }
}
