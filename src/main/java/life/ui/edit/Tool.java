package life.ui.edit;

/** What the left mouse button does on the board. */
public enum Tool {
    DRAW,
    SELECT,
    /** Moves the view, or the selection if the drag starts in it. */
    MOVE,
    LINE,
    RECTANGLE,
    FILL;

    public boolean draws() {
        return this != SELECT && this != MOVE;
    }
}
