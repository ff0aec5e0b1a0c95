package life.ui.edit;

import java.math.BigInteger;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import life.core.Board;
import life.core.Box;
import life.core.Edges;
import life.core.Point;
import life.core.rule.Automaton;
import life.core.rule.Rule;
import life.format.Pattern;
import life.game.BoardEdits;
import life.game.ChangeKind;
import life.game.Edit;
import life.game.Game;
import life.game.GameSnapshot;
import life.library.soup.Symmetry;
import life.text.Counts;
import life.ui.common.Notification.Choice;
import life.ui.common.Notifications;
import life.ui.common.Preferences;
import life.ui.play.Playback;
import life.ui.play.ViewportModel;

/** Commands that change the whole board: Undo, Redo, Clear, Random, and setting its size, edges and rule. */
public final class BoardEditor {

    /** The edges of the board at launch. */
    public static final Edges FIRST_EDGES = Edges.walls(100, 60);

    private static final int MARGIN = 20;

    private final Playback playback;
    private final ViewportModel view;
    private final Preferences preferences;
    private final Notifications notifications;

    /** The size to return to when the board stops being infinite. */
    private Edges lastFinite = FIRST_EDGES;

    public BoardEditor(Playback playback, ViewportModel view, Preferences preferences, Notifications notifications) {
        this.playback = playback;
        this.view = view;
        this.preferences = preferences;
        this.notifications = notifications;
        playback.edgesProperty().subscribe(edges -> lastFinite = edges.isFinite() ? edges : lastFinite);
    }

    public void undo() {
        undoOrRedo(Game::undo);
    }

    public void redo() {
        undoOrRedo(Game::redo);
    }

    public void clear() {
        playback.pause();
        playback.change(
                game -> game.replacePattern(
                        ChangeKind.CLEAR, Pattern.of(game.now().board().cleared())),
                () -> {
                    if (!view.viewport().zoom().showsCells()) {
                        view.fit();
                    }
                });
    }

    /** Refills the whole board or, if it is infinite or too large, the part in view. */
    public void randomise() {
        randomise(UnaryOperator.identity());
    }

    private void randomise(UnaryOperator<Board> resize) {
        Box visible = view.viewport().visibleCells();
        double density = preferences.density().get();
        Symmetry symmetry = preferences.symmetry().get();
        playback.changeAfter(
                board -> soup(resize.apply(board), visible, density, symmetry),
                (game, soup) -> game.replacePattern(ChangeKind.RANDOM, soup),
                () -> {
                    if (playback.board().edges().isFinite()) {
                        view.refit();
                    }
                    offerSymmetricWalls(symmetry);
                });
    }

    /** A board stays symmetric only if its walls have the symmetry too, so this offers a size at which they do. */
    private void offerSymmetricWalls(Symmetry symmetry) {
        Edges edges = playback.board().edges();
        if (edges.isFinite() && edges.surface() == Edges.Surface.WALLS) {
            symmetry.symmetricPart(edges.box())
                    .map(part -> edges.resized((int) part.width(), (int) part.height()))
                    .filter(smaller -> !smaller.equals(edges))
                    .ifPresent(smaller -> notifications.showResult(
                            "At this size, the walls will break the symmetry.",
                            new Choice(
                                    "Use " + smaller.width() + " × " + smaller.height(),
                                    () -> randomise(board -> board.cleared().withEdges(smaller)))));
        }
    }

    /** Replaces the board with a pattern, paused and fitted to the view. It does not ask about unsaved changes. */
    public void replace(ChangeKind kind, Pattern pattern) {
        playback.pause();
        playback.change(game -> game.replacePattern(kind, pattern), view::fit);
    }

    /** A sphere must be square, so there this sets the height too. */
    public void setWidth(int width) {
        resize(edges -> edges.resized(width, edges.surface() == Edges.Surface.SPHERE ? width : edges.height()));
    }

    public void setHeight(int height) {
        resize(edges -> edges.resized(edges.surface() == Edges.Surface.SPHERE ? height : edges.width(), height));
    }

    private void resize(UnaryOperator<Edges> change) {
        changeEdges(ChangeKind.RESIZE, board -> change.apply(board.edges()));
    }

    /** Sets walls, wrapping or no edges. A board that was infinite is made large enough for its pattern. */
    public void setEdges(Edges.Surface surface) {
        Edges size = lastFinite;
        changeEdges(ChangeKind.EDGES, board -> {
            Edges edges = board.edges();
            Edges sized = edges.isFinite() ? edges : withRoomFor(board.bounds().orElse(size.box()), size);
            return switch (surface) {
                case WALLS -> Edges.walls(sized.width(), sized.height());
                case WRAP -> Edges.wrap(sized.width(), sized.height());
                default -> Edges.INFINITE;
            };
        });
    }

    /** Replaces the board with a torus that holds just this area. */
    void makeTorus(Box area) {
        changeLayout(
                ChangeKind.TORUS,
                "Cannot make a torus",
                board -> BoardEdits.torusOf(board, area),
                board -> Edges.wrap((int) area.width(), (int) area.height()));
    }

    public void setRule(Automaton automaton) {
        setRule(automaton, Optional.empty());
    }

    /** Sets the rule and any edges as one undo step, and says if that dropped cells or enlarged the board. */
    public void setRule(Automaton automaton, Optional<Edges> edges) {
        changeLayout(
                ChangeKind.RULE,
                "Cannot use this rule",
                board -> withRule(board, automaton, edges.orElse(board.edges())),
                board -> edges.orElse(board.edges()));
    }

    /** Shows trails, or hides them. Hiding them removes any marks and walls too, and then says so. */
    public void toggleTrails() {
        changeLayout(ChangeKind.RULE, "Cannot show trails", Trails::toggled, Board::edges);
    }

    /** Makes the board large enough for a box of this size, or infinite if that is over the size limit. */
    void enlargeFor(Box box) {
        changeEdges(ChangeKind.RESIZE, board -> {
            Edges larger = withRoomFor(box, board.edges());
            return holds(larger, box) ? larger : Edges.INFINITE;
        });
    }

    /** Pauses the game, and fits the view if the edges changed or the pattern is out of sight. */
    private void undoOrRedo(Consumer<Game> move) {
        Edges before = playback.board().edges();
        playback.pause();
        playback.change(move, () -> {
            Box visible = view.viewport().visibleCells();
            boolean outOfSight = playback.board()
                    .bounds()
                    .map(visible::intersection)
                    .filter(Optional::isEmpty)
                    .isPresent();
            if (outOfSight || !playback.board().edges().equals(before)) {
                view.fit();
            }
        });
    }

    /**
     * The same edges if a box of this size fits in them. Otherwise they grow, up to the size limit, to leave 20 cells on
     * each side of it. The shorter side becomes at least 3/5 of the longer, so that the board is not a narrow strip.
     */
    private static Edges withRoomFor(Box box, Edges edges) {
        if (holds(edges, box)) {
            return edges;
        }
        int width = sizeFor(box.width(), edges.width());
        int height = sizeFor(box.height(), edges.height());
        int longer = Math.min(BoardEdits.MAX_SIZE, Math.max(width, height));
        int least = edges.surface() == Edges.Surface.SPHERE ? Math.max(width, height) : longer * 3 / 5;
        return edges.resized(width == 0 ? 0 : Math.max(width, least), height == 0 ? 0 : Math.max(height, least));
    }

    /** A side of 0 is endless, and stays so. */
    private static int sizeFor(long needed, int present) {
        return present == 0
                ? 0
                : (int) Math.max(present, Math.min(BoardEdits.MAX_SIZE - 2 * MARGIN, needed) + 2 * MARGIN);
    }

    private static boolean holds(Edges edges, Box box) {
        return edges.box().width() >= box.width() && edges.box().height() >= box.height();
    }

    private static Pattern soup(Board board, Box visible, double density, Symmetry symmetry) {
        Box grid = board.edges().box();
        boolean whole = board.edges().isFinite() && Math.max(grid.width(), grid.height()) <= BoardEdits.MAX_SIZE;
        Optional<Box> area = whole ? Optional.of(grid) : grid.intersection(visible);
        return Pattern.of(area.map(box -> symmetry.symmetrise(BoardEdits.withSoup(board.cleared(), box, density), box))
                .orElse(board.cleared()));
    }

    /** Only living cells pass between a History rule and another family, because other states mean something else. */
    private static Board withRule(Board board, Automaton automaton, Edges edges) {
        boolean keepsStates = Trails.areShown(board.automaton()) == Trails.areShown(automaton);
        Board cells = keepsStates ? board : board.living().withAutomaton(Rule.LIFE);
        Board empty = Board.empty(edges).withAutomaton(automaton);
        Point centre = cells.bounds()
                .filter(bounds -> !empty.edges().box().contains(bounds))
                .map(Box::centre)
                .orElse(new Point(0, 0));
        return empty.pasted(cells, -centre.x(), -centre.y());
    }

    private void changeEdges(ChangeKind kind, Function<Board, Edges> newEdges) {
        changeLayout(
                kind, "Cannot change the board", board -> BoardEdits.refitted(board, newEdges.apply(board)), newEdges);
    }

    /** Changes the rule or the edges, and says if cells were lost, or if the rule needed a larger board than was asked for. */
    private void changeLayout(
            ChangeKind kind, String failure, UnaryOperator<Board> change, Function<Board, Edges> asked) {
        playback.stopRunningAhead();
        CompletableFuture<GameSnapshot> before = playback.afterPendingCommands();
        playback.apply(new Edit(kind, change))
                .thenAcceptBoth(before, (changed, original) -> {
                    Edges edges = changed.board().edges();
                    if (!edges.isInfinite() && !edges.equals(original.board().edges())) {
                        view.fit();
                    }
                    if (!edges.equals(asked.apply(original.board()))) {
                        notifications.showResult("The board is " + edges.width() + " × " + edges.height()
                                + ", because each side must be at least twice the rule's range.");
                    }
                    reportLosses(original.board(), changed.board());
                })
                .exceptionally(notifications.reportAs(failure));
    }

    private void reportLosses(Board before, Board after) {
        BigInteger dropped =
                before.living().population().subtract(after.living().population());
        if (dropped.signum() > 0) {
            String cause = before.automaton().equals(after.automaton())
                            || before.automaton().states() == 2
                    ? " did not fit on the new board."
                    : " had a state that this rule lacks, and became empty.";
            notifications.showResult(Counts.of(dropped, "cell") + cause, new Choice("Undo", this::undo));
        } else if (!Trails.areShown(after.automaton()) && Trails.hasMarks(before)) {
            notifications.showResult(
                    "The marks and walls were removed with the trails.", new Choice("Undo", this::undo));
        }
    }
}
