package life.format.encode;

import java.io.IOException;
import life.core.Board;
import life.format.common.PatternData;
import life.format.common.Rulestring;
import life.format.quadtree.MacrocellNodeNumbering;
import life.format.quadtree.MacrocellNodeNumbering.Children;

/** Writes Golly's Macrocell format, in which identical quadtree nodes are written once. */
public final class MacrocellEncoder implements Encoder {

    /** The text is smaller than the quadtree that is already in memory, so it is not measured first. */
    @Override
    public boolean mayBeTooLong(Board board) {
        return false;
    }

    @Override
    public void encode(PatternData pattern, PatternOutput out) throws IOException {
        out.put("[M2] (Life)\n#R ").put(Rulestring.of(pattern.board())).put('\n');
        if (pattern.generation() != 0) {
            out.put("#G ").number(pattern.generation()).put('\n');
        }
        out.notes(pattern, "#N", "#O", "#C");
        MacrocellNodeNumbering.forEach(pattern.board(), new NodeWriter(out));
    }

    private record NodeWriter(PatternOutput out) implements MacrocellNodeNumbering.Visitor {

        @Override
        public void visitLeaf(long cells) throws IOException {
            for (long rows = cells; rows != 0; rows >>>= Byte.SIZE) {
                for (long row = rows & 0xFF; row != 0; row >>>= 1) {
                    out.put((row & 1) == 0 ? '.' : '*');
                }
                out.put('$');
            }
            out.put('\n');
        }

        @Override
        public void visitBranch(int level, Children children) throws IOException {
            out.number(level).put(' ').number(children.nw()).put(' ').number(children.ne());
            out.put(' ').number(children.sw()).put(' ').number(children.se()).put('\n');
        }
    }
}
