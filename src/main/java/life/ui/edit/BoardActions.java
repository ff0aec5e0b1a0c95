package life.ui.edit;

import java.math.BigInteger;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Rule;
import life.core.error.RefusalException;
import life.format.Pattern;
import life.game.BoardEdits;
import life.game.Edit;
import life.text.Counts;
import life.ui.playback.Playback;
import life.ui.playback.ViewportModel;
import life.ui.service.Notification.Choice;
import life.ui.service.Notifications;
import life.ui.service.Preferences;

/** Changes to the board as a whole: clearing and filling it, and its size, edges and rule. */
public final class BoardActions {

    public static final int MAX_SIZE = 32_768;

    /** The board at launch. */
    public static final Edges FIRST_EDGES = Edges.walls(100, 60);

    private static final int ROOM_TO_GROW = 20;

    private final Playback playback;
    private final ViewportModel view;
    private final UndoActions undo;
    private final Preferences preferences;
    private final Notifications notifications;

    /** The last size that the board had, for when it stops being infinite. */
    private Edges lastFinite = FIRST_EDGES;

    public BoardActions(
            Playback playback,
            ViewportModel view,
            UndoActions undo,
            Preferences preferences,
            Notifications notifications) {
        this.playback = playback;
        this.view = view;
        this.undo = undo;
        this.preferences = preferences;
        this.notifications = notifications;
        playback.snapshotProperty().map(snapshot -> snapshot.board().edges()).subscribe(edges -> {
            lastFinite = edges.isFinite() ? edges : lastFinite;
        });
    }

    /** The board with an area refilled at random. */
    public static Board withSoup(Board board, Box area, double density) {
        if (Math.min(area.width(), area.height()) > MAX_SIZE || (double) area.width() * area.height() > 1L << 30) {
            throw new RefusalException("a random fill has a limit of 32,768 by 32,768 cells; zoom in or select less");
        }
        return board.withRandom(area, density, new SplittableRandom());
    }

    public void clear() {
        playback.pause();
        playback.change(game -> game.replacePattern(
                        "Clear", Pattern.of(BoardEdits.cleared(game.now().board())), false))
                .thenRun(() -> {
                    if (!view.viewport().zoom().isCloseUp()) {
                        view.fit();
                    }
                })
                .exceptionally(playback::handleFailure);
    }

    /** Refills the board or, if it is endless, what is in view. */
    public void randomise() {
        Box visible = view.viewport().visibleCells();
        double density = preferences.density().get();
        playback.change(game -> {
                    Board empty = BoardEdits.cleared(game.now().board());
                    Box grid = empty.edges().box();
                    boolean whole = empty.edges().isFinite() && Math.max(grid.width(), grid.height()) <= MAX_SIZE;
                    Board soup = (whole ? Optional.of(grid) : grid.intersection(visible))
                            .map(area -> withSoup(empty, area, density))
                            .orElse(empty);
                    game.replacePattern("Random", Pattern.of(soup), false);
                })
                .thenRun(() -> {
                    if (playback.board().edges().isFinite()) {
                        view.refit();
                    }
                })
                .exceptionally(playback::handleFailure);
    }

    /** A sphere keeps its sides equal, so there the one that changed sets both. */
    public void resize(int width, int height) {
        refit("Resize", board -> {
            Edges edges = board.edges();
            int side = width == edges.width() ? height : width;
            return edges.kind() == Edges.Kind.SPHERE ? edges.resized(side, side) : edges.resized(width, height);
        });
    }

    /** Gives the board walls, wraps it or makes it infinite. An infinite board is given room for its pattern. */
    public void setEdges(Edges.Kind kind) {
        Edges size = lastFinite;
        refit("Edges", board -> {
            Box needed = board.edges().isFinite()
                    ? board.edges().box()
                    : board.bounds().orElse(size.box());
            int width = board.edges().isFinite() ? board.edges().width() : roomFor(needed.width(), size.width());
            int height = board.edges().isFinite() ? board.edges().height() : roomFor(needed.height(), size.height());
            return switch (kind) {
                case WALLS -> Edges.walls(width, height);
                case WRAP -> Edges.wrap(width, height);
                default -> Edges.INFINITE;
            };
        });
    }

    /** Gives the board any edges at all. */
    public void setEdges(Edges edges) {
        refit("Edges", board -> edges);
    }

    public void setRule(Rule rule) {
        playback.edit(Edit.ofSetting("Rule", board -> board.withRule(rule)));
    }

    /** Makes the board large enough for a box of this size: infinite, if nothing less will do. */
    public void enlargeFor(Box box) {
        refit("Resize", board -> {
            Edges edges = board.edges();
            int width = edges.width() == 0 ? 0 : roomFor(box.width(), edges.width());
            int height = edges.height() == 0 ? 0 : roomFor(box.height(), edges.height());
            int side = Math.max(width, height);
            Edges larger = edges.kind() == Edges.Kind.SPHERE ? edges.resized(side, side) : edges.resized(width, height);
            return larger.box().width() >= box.width() && larger.box().height() >= box.height()
                    ? larger
                    : Edges.INFINITE;
        });
    }

    private static int roomFor(long needed, int present) {
        return needed <= present
                ? present
                : (int) Math.max(present, Math.min(MAX_SIZE - 2 * ROOM_TO_GROW, needed) + 2 * ROOM_TO_GROW);
    }

    private void refit(String name, Function<Board, Edges> newEdges) {
        AtomicReference<BigInteger> dropped = new AtomicReference<>(BigInteger.ZERO);
        UnaryOperator<Board> change = board -> {
            Board refitted = BoardEdits.refitted(board, newEdges.apply(board));
            dropped.set(board.population().subtract(refitted.population()));
            return refitted;
        };
        playback.change(game -> game.edit(Edit.ofSetting(name, change)))
                .thenRun(() -> {
                    if (!playback.board().edges().isInfinite()) {
                        view.fit();
                    }
                    BigInteger count = Objects.requireNonNull(dropped.get());
                    if (count.signum() > 0) {
                        String cells = count.equals(BigInteger.ONE) ? "1 cell" : Counts.grouped(count) + " cells";
                        notifications.showResult(
                                cells + " did not fit on the new board.", new Choice("Undo", undo::undo));
                    }
                })
                .exceptionally(playback::handleFailure);
    }
}
