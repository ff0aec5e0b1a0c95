package life.core;

/** Receives the coordinates of a cell. */
@FunctionalInterface
public interface CellVisitor {
    void visit(long x, long y);
}
