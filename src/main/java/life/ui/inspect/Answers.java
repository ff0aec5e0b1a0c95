package life.ui.inspect;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import life.analysis.Analysis;
import life.analysis.Census;
import life.analysis.Ending;
import life.analysis.Growth;
import life.analysis.Settling;
import life.core.Moment;
import life.game.GameSnapshot;
import life.ui.common.Observables;
import life.ui.edit.Editing;
import life.ui.inspect.LiveAnalysis.Finding;
import life.ui.play.Playback;

/** The three answers to "What is this?": what the {@link Subject} is, how it ends, and which objects it holds. */
public final class Answers {

    private final Playback playback;
    private final Editing editing;
    private final BooleanProperty wanted = new SimpleBooleanProperty();

    final LiveAnalysis<Identity> identity;
    final LiveAnalysis<Ending> ending;
    final LiveAnalysis<Census> census;

    Answers(Playback playback, Editing editing) {
        this.playback = playback;
        this.editing = editing;
        identity = new LiveAnalysis<>("identity", playback, this::subject, Answers::identify, this::identityHolds);
        ending = new LiveAnalysis<>("ending", playback, this::subject, Answers::lookAhead, Answers::endingHolds);
        census = new LiveAnalysis<>("census", playback, this::subject, Answers::count, (found, generation) -> false);
        Observables.onAnyChange(
                () -> List.of(identity, ending, census).forEach(LiveAnalysis::update),
                wanted,
                playback.runningProperty(),
                playback.snapshotProperty(),
                editing.selection().areaProperty(),
                editing.pasteTool().previewProperty());
    }

    /** Whether the answers are on screen. Nothing is analysed otherwise. */
    public BooleanProperty wantedProperty() {
        return wanted;
    }

    /** The generation at which the board settles, if it is one that the game can go to. */
    Optional<Long> settlingGeneration() {
        return ending.current()
                .filter(end -> subject().filter(Subject::isBoard).isPresent())
                .map(end -> end instanceof Settling settling ? settling.generation() : null)
                .filter(generation ->
                        generation > playback.snapshot().runStart().generation())
                .filter(generation -> generation <= Moment.MAX_GENERATION);
    }

    private Optional<Subject> subject() {
        GameSnapshot snapshot = playback.snapshot();
        return Optional.of(new Subject(
                        snapshot.runStart(),
                        snapshot.now(),
                        editing.selection().area(),
                        editing.pasteTool().preview()))
                .filter(subject -> wanted.get());
    }

    private static Identity identify(Analysis analysis, Subject subject) {
        Moment cells = subject.cells();
        return Identity.of(analysis.identify(cells), cells);
    }

    private static Ending lookAhead(Analysis analysis, Subject subject) {
        return subject.isBoard()
                ? analysis.ending(subject.runStart(), subject.now())
                : analysis.ending(subject.cells());
    }

    private static Census count(Analysis analysis, Subject subject) {
        return analysis.census(subject.cells().board());
    }

    /** While the game plays, a board is identified again only when it has turned into something else. */
    private boolean identityHolds(Finding<Identity> found, long generation) {
        long change = found.value().map(Identity::holdsUntil).orElse(0L);
        return playback.isRunning() && (found.subject().generation() < change) == (generation < change);
    }

    /** A run has one ending, so it is looked for again only when the game passes the generation that was checked. */
    private static boolean endingHolds(Finding<Ending> found, long generation) {
        Ending ending = found.value().orElse(null);
        if (ending instanceof Ending.Unknown unknown && unknown.limit() == Ending.Limit.GENERATIONS) {
            return generation <= unknown.searchedTo();
        }
        return !(ending instanceof Growth growth) || generation <= growth.checkedTo();
    }
}
