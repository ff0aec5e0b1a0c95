package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.time.InstantSource;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.TextInputControl;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.stage.Stage;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.format.Pattern;
import life.format.PatternReader;
import life.game.ChangeKind;
import life.game.GameThread.CancelPolicy;
import life.render.Painter;
import life.render.Palette;
import life.render.PixelRect;
import life.store.AppDirectories;
import life.store.Settings;
import life.ui.common.ApplicationServices;
import life.ui.common.Notification;
import life.ui.common.Notifications;
import life.ui.workspace.Document;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.testfx.api.FxRobot;
import org.testfx.api.FxToolkit;
import org.testfx.service.query.PointQuery;

/** Opens a real window for each test, with folders of its own, and fails the test on any exception that is a bug. */
abstract class WindowDriver extends FxRobot {

    static final Board GLIDER = Board.fromPicture(".O.\n..O\nOOO");
    static final Board BLOCK = Board.fromPicture("OO\nOO");
    static final Board R_PENTOMINO = Board.fromPicture(".OO\nOO.\n.O.");
    static final Edges WALLS = Edges.walls(40, 30);

    private static final Duration TIMEOUT = Duration.ofSeconds(60);

    final ScriptedDialogs dialogs = new ScriptedDialogs();
    private final List<Throwable> uncaught = new CopyOnWriteArrayList<>();

    /** Every notice that has reported a bug, even if it has gone since. Any left at the end fails the test. */
    final Set<String> internalErrors = ConcurrentHashMap.newKeySet();

    @TempDir
    Path folder;

    Stage stage;
    MainWindow mainWindow;

    private boolean racing;
    private volatile Duration skipped = Duration.ZERO;

    @BeforeEach
    void openWindow() throws TimeoutException {
        FxToolkit.registerPrimaryStage();
        onFx(() -> Thread.currentThread().setUncaughtExceptionHandler((thread, failure) -> uncaught.add(failure)));
        launch(List.of());
    }

    @AfterEach
    void closeWindow() {
        release(new KeyCode[0]).release(new MouseButton[0]);
        onFx(stage::hide);
        assertThat(uncaught).isEmpty();
        assertThat(internalErrors).isEmpty();
    }

    Document document() {
        return mainWindow.workspace().activeDocument();
    }

    void relaunch(Optional<String> argument) {
        relaunchWith(argument.stream().toArray(String[]::new));
    }

    /** Closes the window without asking, as a crash does, and opens another with these arguments. */
    void relaunchWith(String... arguments) {
        onFx(stage::hide);
        launch(List.of(arguments));
        settle();
    }

    /** Puts the application's clock forward. */
    void skipSeconds(long seconds) {
        skipped = skipped.plusSeconds(seconds);
    }

    void shrinkToSmallestSize() {
        onFx(() -> {
            stage.setWidth(800);
            stage.setHeight(560);
        });
        awaitFrames();
    }

    /** Shows a board in the active tab, fitted and paused, whatever that tab held. */
    void show(Board board) {
        onFx(() -> document().editing().boardEditor().replace(ChangeKind.OPEN, Pattern.of(board)));
        settle();
    }

    Board board() {
        settle();
        return fromFx(() -> document().playback().board());
    }

    long generation() {
        settle();
        return fromFx(() -> document().playback().snapshot().generation());
    }

    boolean isRunning() {
        return fromFx(() -> document().playback().isRunning());
    }

    Optional<Box> selection() {
        settle();
        return fromFx(() -> document().editing().selection().area());
    }

    String notices() {
        settle();
        return fromFx(() -> String.join(
                "\n",
                document().notifications().shownProperty().get().stream()
                        .map(Notification::text)
                        .toList()));
    }

    String textOf(String query) {
        Node node = lookup(query).query();
        return fromFx(() -> node instanceof Labeled labeled ? labeled.getText() : ((TextInputControl) node).getText());
    }

    /** The middle of a cell, on the screen. */
    Point2D cell(long x, long y) {
        Node board = lookup("#board").query();
        return fromFx(() -> {
            PixelRect pixels = document().view().viewport().regionOf(Box.spanning(new Point(x, y), new Point(x, y)));
            int middleX = (pixels.left() + pixels.right()) / 2;
            int middleY = (pixels.top() + pixels.bottom()) / 2;
            Point2D onScreen = board.localToScreen(middleX, middleY);
            return new Point2D(Math.rint(onScreen.getX()), Math.rint(onScreen.getY()));
        });
    }

    /** Drags with the left button, jumping from each place to the next. */
    void dragThrough(Point2D first, Point2D... rest) {
        jumpTo(first);
        press(MouseButton.PRIMARY);
        for (Point2D place : rest) {
            jumpTo(place);
        }
        release(MouseButton.PRIMARY);
        settle();
    }

    /** Lays out the node's window first, because a node that has just been added has no place until the next frame. */
    @Override
    public PointQuery point(Node node) {
        onFx(() -> {
            Parent root = node.getScene().getRoot();
            root.applyCss();
            root.layout();
        });
        return super.point(node);
    }

    void jumpTo(Point2D place) {
        robotContext().getMouseRobot().move(place);
    }

    void click(Point2D place) {
        dragThrough(place);
    }

    void click(String query) {
        click(point(query).query());
    }

    void select(Box box) {
        press(KeyCode.SHIFT);
        dragThrough(cell(box.x(), box.y()), cell(box.right(), box.bottom()));
        release(KeyCode.SHIFT);
    }

    void keys(KeyCode... chord) {
        push(chord);
        settle();
    }

    void shortcut(KeyCode key) {
        keys(KeyCode.SHORTCUT, key);
    }

    /** Types characters, whatever keys they are on. */
    void typeText(String text) {
        text.chars()
                .mapToObj(Character::toString)
                .forEach(character -> onFx(() -> stage.getScene()
                        .getFocusOwner()
                        .fireEvent(new KeyEvent(
                                KeyEvent.KEY_TYPED, character, "", KeyCode.UNDEFINED, false, false, false, false))));
        settle();
    }

    /** Replaces the text of a field, and presses Enter. */
    void enter(String field, String text) {
        click(field);
        shortcut(KeyCode.A);
        typeText(text);
        keys(KeyCode.ENTER);
    }

    /** Types into the field that has the focus, and presses Enter. */
    void answer(String text) {
        typeText(text);
        keys(KeyCode.ENTER);
    }

    /** Runs the first command that Help's list finds for these words. */
    void command(String words) {
        keys(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.P);
        typeText(words);
        keys(KeyCode.ENTER);
    }

    void menu(String... path) {
        for (String item : path) {
            Node label = lookup(item)
                    .match(node -> node.getStyleClass().contains("label"))
                    .query();
            jumpTo(point(label).query());
            clickOn(MouseButton.PRIMARY);
        }
        settle();
    }

    /**
     * Gives input while the game's thread is blocked, so that every command is still queued when the next input comes.
     * Otherwise the input methods wait for each command, as if the game were always quick.
     */
    void whileGameIsBusy(Runnable input) {
        CompletableFuture<Boolean> released = new CompletableFuture<>();
        CompletableFuture<Boolean> blocked = new CompletableFuture<>();
        CompletableFuture<Boolean> ended = fromFx(() -> document()
                .playback()
                .gameThread()
                .submit(CancelPolicy.RUN_TO_END, (game, monitor) -> blocked.complete(true) && released.join()));
        blocked.join();
        try {
            withoutWaiting(input);
        } finally {
            released.complete(true);
        }
        ended.join();
        settle();
    }

    /** Gives input without waiting for any command or job, so that it races with them. */
    void withoutWaiting(Runnable input) {
        racing = true;
        try {
            input.run();
        } finally {
            racing = false;
        }
    }

    /** Waits until every command and job has ended, and has shown its result, unless the test is racing with them. */
    void settle() {
        for (int round = 0; round < 3 && !racing; round++) {
            await(
                    "the work to end",
                    () -> mainWindow.workspace().documents().stream().allMatch(WindowDriver::isSettled));
        }
    }

    private static boolean isSettled(Document document) {
        return document.jobs().isEmpty()
                && !document.playback().hasPendingCommands()
                && (document.playback().isRunning()
                        || document.playback().gameThread().isIdle());
    }

    /** Waits until what has changed has been painted. */
    void awaitFrames() {
        awaitFrames(6);
    }

    private static void awaitFrames(int count) {
        CompletableFuture<Boolean> painted = new CompletableFuture<>();
        onFx(() -> new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == count) {
                    stop();
                    painted.complete(true);
                }
            }
        }.start());
        painted.join();
    }

    void awaitText(String query, String text) {
        Label label = lookup(query).query();
        await(text, () -> label.isVisible() && label.getText().equals(text));
    }

    int[] canvasPixels() {
        Canvas canvas = lookup("#canvas").query();
        awaitFrames();
        Image image = fromFx(() -> canvas.snapshot(null, null));
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    /** What a full repaint of a board would give in the present view. */
    int[] paintedPixels(Board board, Palette palette) {
        return Painter.render(board, fromFx(() -> document().view().viewport()), palette)
                .pixels();
    }

    /** Waits for a condition, which is tested on the JavaFX thread. */
    void await(String what, Supplier<Boolean> condition) {
        Instant deadline = Instant.now().plus(TIMEOUT);
        do {
            assertThat(Instant.now()).as("waiting for " + what).isBefore(deadline);
            awaitFrames(1);
        } while (!fromFx(condition));
    }

    static Pattern read(Path file) throws IOException {
        return new PatternReader().read(file).pattern();
    }

    static void onFx(Runnable action) {
        CompletableFuture.runAsync(action, Platform::runLater).join();
    }

    static <T> T fromFx(Supplier<T> value) {
        return CompletableFuture.supplyAsync(value, Platform::runLater).join();
    }

    private void launch(List<String> arguments) {
        onFx(() -> {
            stage = new Stage();
            AppDirectories folders = new AppDirectories(folder.resolve("settings"), folder.resolve("recovery"));
            Settings settings = Settings.load(folders);
            InstantSource clock = () -> Instant.now().plus(skipped);
            mainWindow = new MainWindow(
                    stage, settings, new ApplicationServices(settings, dialogs, folders, clock), arguments);
            mainWindow
                    .workspace()
                    .active()
                    .map(Document::notifications)
                    .observe(Notifications::shownProperty)
                    .subscribe(shown -> shown.stream()
                            .map(Notification::text)
                            .filter(text -> text.contains("internal error"))
                            .forEach(internalErrors::add));
            mainWindow.preferences().fade().set(false);
            stage.requestFocus();
        });
        targetWindow(stage);
        await(
                "the window",
                () -> stage.isFocused() && document().view().viewport().width() > 100);
    }
}
