package life.script;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.error.RefusalException;
import life.format.Description;
import life.format.Pattern;
import life.game.BoardEdits;
import life.game.History;

/** A script's working copy of a tab, which Golly calls a layer. It is for one thread at a time. */
public final class Layer {

    /** The history keeps the starting board, and so many of the latest edited boards. */
    private static final int MAX_RUNS = 16;

    private History history;
    private Moment now;

    /** Whether the board has edits that the history lacks. They are added only when needed, because most are not. */
    private boolean edited;

    private Description description;
    private String name;
    private Optional<Path> file;
    private boolean replaced;
    private boolean renamed;
    private long changes;
    private boolean hasDefaultEdges;
    private Optional<Box> selection = Optional.empty();
    private Optional<Box> startingSelection = Optional.empty();
    private LayerView view = LayerView.DEFAULT;

    public Layer(History history, Pattern pattern, String name, Optional<Path> file) {
        this.history = history;
        this.now = pattern.moment();
        this.description = pattern.description();
        this.name = name;
        this.file = file;
    }

    /** A layer whose history starts with this pattern. */
    public static Layer of(Pattern pattern, String name, Optional<Path> file) {
        return new Layer(History.from(List.of(pattern.moment())), pattern, name, file);
    }

    public Moment now() {
        return now;
    }

    Board board() {
        return now.board();
    }

    public History history() {
        if (edited) {
            history = history.withEdit(now, MAX_RUNS);
            edited = false;
        }
        return history;
    }

    public Pattern pattern() {
        return new Pattern(now, description);
    }

    /** The pattern, under any name that the script has given it. */
    public Pattern namedPattern() {
        return renamed
                ? new Pattern(now, new Description(name, description.author(), description.comments()))
                : pattern();
    }

    /** A count that grows whenever the pattern or its name changes. */
    public long changes() {
        return changes;
    }

    String name() {
        return name;
    }

    /** An empty name changes nothing. */
    void rename(String newName) {
        if (!newName.isEmpty() && !newName.equals(name)) {
            name = newName;
            renamed = true;
            changes++;
        }
    }

    Optional<Path> file() {
        return file;
    }

    /** Whether the script has put another pattern in place of the one that it found here. */
    public boolean isReplaced() {
        return replaced;
    }

    /** Says that the user did not choose this board's edges. New patterns and cell lists then have none, as scripts expect. */
    public void markEdgesAsDefault() {
        hasDefaultEdges = true;
    }

    public Optional<Box> selection() {
        return selection;
    }

    Box requireSelection() {
        return selection.orElseThrow(() -> new RefusalException("no selection"));
    }

    public void select(Optional<Box> area) {
        selection = area;
    }

    public LayerView view() {
        return view;
    }

    public void setView(LayerView newView) {
        view = newView;
    }

    void edit(Board board) {
        moveTo(now.with(board));
        edited = true;
    }

    /** Takes the rule and the edges of another board. As in Golly, a state that the rule lacks becomes its highest. */
    void setRule(Board example) {
        int highest = example.automaton().states() - 1;
        Board board = example.withCellsOf(board());
        for (Board cells : board().cellsByState().tailMap(highest + 1).values()) {
            board = board.withState(cells, highest);
        }
        if (!board.equals(board())) {
            edit(board);
        }
        hasDefaultEdges = false;
        selection = selection.flatMap(board.edges().box()::intersection);
    }

    /** As in Golly, an empty board stays at its generation. */
    void run(UnaryOperator<Moment> advance) {
        if (board().isEmpty()) {
            return;
        }
        // The user may have rewound from later edits, which a script's run does not repeat.
        edited |= !history.isAfterAllEdits(now);
        if (now.generation() == history().start().generation()) {
            startingSelection = selection;
        }
        moveTo(advance.apply(now));
    }

    /** Returns to the starting pattern, and to the selection that it had. */
    void reset() {
        if (now.generation() != history().start().generation()) {
            moveTo(history.start());
            selection = startingSelection;
            edited = history.boards().size() > 1;
        }
    }

    void setGeneration(long generation) {
        Moment renumbered = new Moment(board(), generation);
        if (renumbered.board().isBackgroundAlive() != board().isBackgroundAlive()) {
            throw new RefusalException("under this rule, an odd generation cannot become even, nor an even one odd");
        }
        if (now.generation() == history().start().generation()) {
            history = History.from(List.of(renumbered));
        }
        moveTo(renumbered);
        edited = true;
    }

    /** Starts an empty pattern under the same rule. */
    void clear() {
        replace(Pattern.of(emptyBoard()), Optional.empty());
        view = new LayerView(LayerView.DEFAULT.centre(), LayerView.DEFAULT.scale(), view.width(), view.height());
    }

    void replace(Pattern pattern, Optional<Path> source) {
        moveTo(pattern.moment());
        history = History.from(List.of(now));
        description = pattern.description();
        file = source;
        selection = Optional.empty();
        edited = false;
        replaced = true;
        hasDefaultEdges = false;
    }

    /** A new layer with the same rule and view, and no cells. */
    Layer emptyCopy() {
        Layer copy = of(Pattern.of(emptyBoard()), "untitled", Optional.empty());
        copy.view = view;
        return copy;
    }

    Layer duplicate() {
        Layer copy = new Layer(history(), pattern(), name, file);
        copy.view = view;
        copy.renamed = renamed;
        copy.selection = selection;
        copy.startingSelection = startingSelection;
        copy.hasDefaultEdges = hasDefaultEdges;
        return copy;
    }

    private void moveTo(Moment moment) {
        now = moment;
        changes++;
    }

    /** The board on which a new pattern starts, and on which a cell list runs. */
    Board emptyBoard() {
        return hasDefaultEdges ? BoardEdits.withoutEdges(board().cleared()) : board().cleared();
    }
}
