package life.core.tree;

import java.util.function.LongBinaryOperator;

/** Applies AND, OR, XOR or AND NOT to two nodes of one level, cell by cell. Unchanged subtrees are shared. */
final class BooleanOperation {

    private record Operands(Node a, Node b) {}

    private final LongBinaryOperator operator;
    private final Memo<Operands, Node> memo = new Memo<>();

    /** The operator works on rows, and must give dead for two dead cells. */
    BooleanOperation(LongBinaryOperator operator) {
        this.operator = operator;
    }

    Node of(Node a, Node b) {
        Node empty = Node.empty(a.level());
        if (a == b) {
            return gives(true, true) ? a : empty;
        }
        if (a.isEmpty()) {
            return gives(false, true) ? b : empty;
        }
        if (b.isEmpty()) {
            return gives(true, false) ? a : empty;
        }
        if (b == Node.full(b.level()) && !gives(false, true)) {
            return gives(true, true) ? a : empty;
        }
        return memo.get(new Operands(a, b), () -> combine(a, b));
    }

    private Node combine(Node a, Node b) {
        if (a instanceof Branch first && b instanceof Branch second) {
            return Branch.of((column, row) -> of(first.child(column, row), second.child(column, row)));
        }
        return Leaf.of(y -> operator.applyAsLong(((Leaf) a).row(y), ((Leaf) b).row(y)));
    }

    private boolean gives(boolean a, boolean b) {
        return operator.applyAsLong(a ? -1 : 0, b ? -1 : 0) != 0;
    }
}
