package life.ui.service;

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
 * @param rate generations a second
 * @param density the share of live cells in a random fill
 * @param symmetry that of a random board; it is not stored, so that each launch starts with an ordinary one
 * @param explain whether to mark the cells that are about to be born or to die
 */
public record Preferences(
        BooleanProperty dark,
        DoubleProperty rate,
        DoubleProperty density,
        ObjectProperty<Symmetry> symmetry,
        BooleanProperty sidePanel,
        RecentFiles recentFiles,
        ObjectProperty<EngineChoice> engine,
        BooleanProperty pauseWhenSettled,
        BooleanProperty explain,
        BooleanProperty colourByAge) {

    static Preferences from(Settings settings) {
        return new Preferences(
                new SimpleBooleanProperty(settings.dark()),
                new SimpleDoubleProperty(settings.rate()),
                new SimpleDoubleProperty(settings.density()),
                new SimpleObjectProperty<>(Symmetry.C1),
                new SimpleBooleanProperty(settings.sidePanel()),
                new RecentFiles(FXCollections.observableArrayList(settings.recentFiles())),
                new SimpleObjectProperty<>(EngineChoice.AUTOMATIC),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty());
    }

    /** The preferences that are stored between launches, with the size of the window. */
    public Settings toSettings(double width, double height, boolean maximized) {
        return new Settings(
                dark.get(), width, height, maximized, rate.get(), density.get(), sidePanel.get(), recentFiles.files());
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }
}
