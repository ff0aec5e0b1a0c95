package life.ui.model;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.core.Board;
import life.core.Box;
import life.core.NamedRule;
import life.core.Point;
import life.core.Rule;
import life.game.Changes;
import life.game.Clip;
import life.game.Edit;
import life.text.Counts;
import life.ui.model.Notice.Choice;
import org.jspecify.annotations.Nullable;

/** Carries cells under the pointer until they are dropped: a paste, or a selection that is being dragged. */
public final class Hand {

    /**
     * What is being carried.
     *
     * @param rule the one that its cells were made for
     * @param source where on the board it was lifted from; null for a paste
     * @param grip the cell that the pointer was at when the clip was where it is
     * @param turns the rotations and flips made so far
     */
    private record Load(Clip clip, Rule rule, @Nullable Box source, Point grip, Function<Clip, Clip> turns) {

        Load movedTo(Point cell) {
            return new Load(clip.movedBy(cell.x() - grip.x(), cell.y() - grip.y()), rule, source, cell, turns);
        }

        Load turned(UnaryOperator<Clip> turn) {
            return new Load(turn.apply(clip), rule, source, grip, turns.andThen(turn));
        }
    }

    private final Player player;
    private final Camera camera;
    private final Pen pen;
    private final Selection selection;
    private final BoardSetup setup;
    private final Notices notices;
    private final ReadOnlyObjectWrapper<Optional<Clip>> preview = new ReadOnlyObjectWrapper<>(Optional.empty());
    private @Nullable Load load;

    /** The area that is shown empty, since its cells are in the preview. */
    private @Nullable Box vacated;

    Hand(Player player, Camera camera, Pen pen, Selection selection, BoardSetup setup, Notices notices) {
        this.player = player;
        this.camera = camera;
        this.pen = pen;
        this.selection = selection;
        this.setup = setup;
        this.notices = notices;
        pen.cursorProperty().subscribe(cursor -> cursor.ifPresent(this::carryTo));
    }

    /** The cells where they would land. */
    public ReadOnlyObjectProperty<Optional<Clip>> previewProperty() {
        return preview.getReadOnlyProperty();
    }

    public boolean isFull() {
        return load != null;
    }

    /** The board without the cells that have been lifted off it. */
    public Board remainder(Board board) {
        return vacated == null ? board : Changes.erasedInside(board, vacated);
    }

    /** Begins a paste of all the cells of a board. */
    public void pickUp(Board pattern) {
        cancel();
        notices.clear();
        Clip.of(pattern)
                .ifPresentOrElse(
                        clip -> {
                            selection.clear();
                            camera.makeRoomFor(clip.area());
                            carry(new Load(
                                    clip.centredOn(pen.position()),
                                    pattern.rule(),
                                    null,
                                    pen.position(),
                                    Function.identity()));
                            offerRoomFor(clip);
                            offerRule(pattern.rule());
                        },
                        () -> notices.tell("That pattern has no live cells."));
    }

    /** Begins to drag the selected cells by one of them. The game holds until they are dropped. */
    public void lift(Point grip) {
        selection.area().ifPresent(area -> {
            player.hold(true);
            vacated = area;
            carry(new Load(Clip.of(player.board(), area), player.board().rule(), area, grip, Function.identity()));
            carryTo(pen.position());
        });
    }

    /** Puts the cells down and selects them, so that they can be moved again. */
    public void drop() {
        Load dropped = load;
        if (dropped == null || (offerRoomFor(dropped.clip) && dropped.source == null)) {
            return;
        }
        Clip clip = dropped.clip.keptWithin(grid());
        if (!clip.fits(grid())) {
            cancel();
            return;
        }
        Box source = dropped.source;
        Edit edit = source == null
                ? Edit.ofCells("Paste", clip::putOn)
                : Edit.ofCells("Move", board -> {
                    // Lift the cells again: edits that were still queued when the drag began are not in the preview.
                    Clip lifted = dropped.turns.apply(Clip.of(board, source));
                    return new Clip(lifted.cells(), lifted.frame(), clip.corner()).putOn(board.erased(source));
                });
        load = null;
        selection.select(clip.area());
        // The preview stays until the board has the cells, or they would blink.
        player.change(game -> game.edit(edit))
                .whenComplete((snapshot, failure) -> {
                    if (!isFull()) {
                        showNothing();
                    }
                })
                .exceptionally(player::fail);
        player.hold(false);
        offerRule(dropped.rule);
    }

    public void cancel() {
        if (isFull()) {
            load = null;
            player.hold(false);
        }
        showNothing();
    }

    /** Turns or flips what is being carried, or else the selection. */
    public void transform(String name, UnaryOperator<Clip> change) {
        if (load == null) {
            selection.transform(name, change);
        } else {
            carry(load.turned(change));
        }
    }

    private void carryTo(Point cell) {
        if (load != null) {
            carry(load.movedTo(cell));
        }
    }

    private void carry(Load carried) {
        load = carried;
        preview.set(Optional.of(carried.clip.keptWithin(grid())));
    }

    private void showNothing() {
        vacated = null;
        preview.set(Optional.empty());
    }

    /** Offers to enlarge the board if it is too small for a clip, and tells whether it is. */
    private boolean offerRoomFor(Clip clip) {
        Box size = clip.area();
        if (!clip.fits(grid())) {
            notices.warn(
                    "This pattern is " + Counts.grouped(size.width()) + " × " + Counts.grouped(size.height())
                            + ", which is too large for the board.",
                    new Choice("Enlarge the board", () -> setup.enlargeFor(size)));
        }
        return !clip.fits(grid());
    }

    private void offerRule(Rule rule) {
        if (!rule.equals(player.board().rule())) {
            String name = NamedRule.of(rule).map(NamedRule::title).orElse(rule.toString());
            notices.answer(
                    "This pattern was made for another rule: " + name + ".",
                    new Choice("Use its rule", () -> setup.setRule(rule)));
        }
    }

    private Box grid() {
        return player.board().edges().box();
    }
}
