package life.ui.inspect;

import life.ui.common.Notifications;
import life.ui.common.Preferences;
import life.ui.edit.Editing;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** The parts of a document that analyse its board. */
public record Inspection(
        SettlingMonitor settling,
        Answers answers,
        CensusModel census,
        HoverInspector hoverInspector,
        MarkedObject markedObject) {

    public static Inspection create(
            Playback playback,
            ViewportModel view,
            Editing editing,
            Preferences preferences,
            Notifications notifications) {
        Answers answers = new Answers(playback, editing);
        return new Inspection(
                new SettlingMonitor(playback, preferences, notifications),
                answers,
                new CensusModel(playback, view, editing.selection(), answers.census),
                new HoverInspector(playback, editing.cursor(), notifications),
                new MarkedObject(playback));
    }

    /** Resumes the analysis that always runs, because the document is shown. */
    public void activate() {
        settling.setWanted(true);
    }

    /** Stops all background analysis, because the document is hidden. */
    public void deactivate() {
        answers.wantedProperty().set(false);
        settling.setWanted(false);
    }
}
