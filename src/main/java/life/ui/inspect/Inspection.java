package life.ui.inspect;

import life.ui.edit.Editing;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.ApplicationServices;
import life.ui.service.Jobs;
import life.ui.service.Notifications;

/** The parts of a document that analyse its board. */
public record Inspection(
        SettlingMonitor settling,
        CensusModel census,
        ObjectActions objectActions,
        HoverInspector hoverInspector,
        AnalysisActions analysisActions) {

    public static Inspection create(
            Playback playback,
            ViewportModel view,
            Editing editing,
            ApplicationServices application,
            Jobs jobs,
            Notifications notifications) {
        CensusModel census = new CensusModel(playback, application.memory());
        return new Inspection(
                new SettlingMonitor(playback, application, notifications),
                census,
                new ObjectActions(census, view, editing.selection(), notifications),
                new HoverInspector(playback, editing.cursor()),
                new AnalysisActions(playback, editing.selection(), jobs, notifications, application.memory()));
    }

    /** Resumes the analysis that always runs, because the document is shown. */
    public void activate() {
        settling.setWanted(true);
    }

    /** Stops all background analysis, because the document is hidden. */
    public void deactivate() {
        census.wantedProperty().set(false);
        settling.setWanted(false);
    }
}
