package life.ui.common;

import java.util.HashSet;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import life.game.EngineChoice;
import life.library.soup.Symmetry;
import life.render.Palette;
import life.store.Settings;

/**
 * The user's preferences, as observable properties.
 *
 * @param density the share of live cells in a random fill
 * @param symmetry that of a random board; it is not stored, so that each launch starts with an ordinary one
 * @param solvedExercises the ids of the lessons and challenges that are done
 * @param explain whether to show why cells live and die
 */
public record Preferences(
        BooleanProperty dark,
        Speed speed,
        DoubleProperty density,
        ObjectProperty<Symmetry> symmetry,
        BooleanProperty sidePanel,
        RecentFiles recentFiles,
        RecentFiles recentScripts,
        Set<String> solvedExercises,
        ObjectProperty<EngineChoice> engine,
        BooleanProperty pauseWhenSettled,
        BooleanProperty explain,
        BooleanProperty colourByAge,
        BooleanProperty fade) {

    static Preferences from(Settings settings) {
        return new Preferences(
                new SimpleBooleanProperty(settings.dark()),
                new Speed(settings.rate()),
                new SimpleDoubleProperty(settings.density()),
                new SimpleObjectProperty<>(Symmetry.C1),
                new SimpleBooleanProperty(settings.sidePanel()),
                new RecentFiles(FXCollections.observableArrayList(settings.recentFiles())),
                new RecentFiles(FXCollections.observableArrayList(settings.recentScripts())),
                new HashSet<>(settings.solvedExercises()),
                new SimpleObjectProperty<>(EngineChoice.AUTOMATIC),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(settings.fade()));
    }

    /** The preferences that are stored between launches, with the size of the window. */
    public Settings toSettings(double width, double height, boolean maximized) {
        return new Settings(
                dark.get(),
                width,
                height,
                maximized,
                speed.preferred(),
                density.get(),
                sidePanel.get(),
                fade.get(),
                recentFiles.files(),
                recentScripts.files(),
                solvedExercises);
    }

    public DoubleProperty rate() {
        return speed.rateProperty();
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }
}
