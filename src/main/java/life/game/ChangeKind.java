package life.game;

/** The kinds of change that can be undone. */
public enum ChangeKind {
    DRAW("Drawing", true),
    DRAW_DEAD("Erasing", true),
    ERASE_INSIDE("Erase", true),
    ERASE_OUTSIDE("Erase Outside", true),
    FILL("Fill", true),
    RANDOM_FILL("Random Fill", true),
    INVERT("Invert", true),
    TILE("Tile", true),
    CUT("Cut", true),
    PASTE("Paste", true),
    MOVE("Move", true),
    ROTATE("Rotate", true),
    FLIP("Flip", true),
    ADVANCE("Advance", true),
    RESTORE("Restore", true),
    SCRIPT("Script", true),
    RESIZE("Resize", false),
    EDGES("Edges", false),
    TORUS("Make a Torus", false),
    RULE("Rule", false),
    NOTES("Notes", false),
    LABEL("Label", false),
    CLEAR("Clear", false),
    RANDOM("Random", false),
    NEW("New", false),
    OPEN("Open", false);

    private final String title;
    private final boolean drawing;

    ChangeKind(String title, boolean drawing) {
        this.title = title;
        this.drawing = drawing;
    }

    /** What follows "Undo" or "Redo" in the menu. */
    public String title() {
        return title;
    }

    /** Whether the resulting cells are the user's own work, which is kept for recovery. */
    boolean isDrawing() {
        return drawing;
    }
}
