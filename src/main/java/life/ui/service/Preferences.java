package life.ui.service;

import java.nio.file.Path;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import life.game.EngineChoice;
import life.render.Palette;
import life.store.Settings;

/**
 * The user's switches and dials.
 *
 * @param rate generations a second
 * @param density the share of live cells in a random fill
 * @param explain whether to mark what is about to happen, and why
 */
public record Preferences(
        BooleanProperty dark,
        DoubleProperty rate,
        DoubleProperty density,
        BooleanProperty sidePanel,
        ObservableList<Path> recentFiles,
        ObjectProperty<EngineChoice> engine,
        BooleanProperty pauseWhenSettled,
        BooleanProperty explain,
        BooleanProperty colourByAge) {

    public static Preferences from(Settings settings) {
        return new Preferences(
                new SimpleBooleanProperty(settings.dark()),
                new SimpleDoubleProperty(settings.rate()),
                new SimpleDoubleProperty(settings.density()),
                new SimpleBooleanProperty(settings.sidePanel()),
                FXCollections.observableArrayList(settings.recentFiles()),
                new SimpleObjectProperty<>(EngineChoice.AUTOMATIC),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty(),
                new SimpleBooleanProperty());
    }

    /** Those that are remembered, with the window's size. */
    public Settings toSettings(double width, double height, boolean maximized) {
        return new Settings(
                dark.get(), width, height, maximized, rate.get(), density.get(), sidePanel.get(), recentFiles);
    }

    public Palette palette() {
        return dark.get() ? Palette.DARK : Palette.LIGHT;
    }
}
