package life.analysis;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import life.text.Counts;

/**
 * What grows on a board, and how far ahead that was checked. It is evidence from a finite run, and not a proof.
 *
 * @param objects at least one, in the order of their apgcodes
 * @param checkedTo a generation at which they were all seen to be still working
 */
public record Growth(List<GrowingObject> objects, long checkedTo) implements Ending {

    /** For the user: a line for each kind of object, and one that says how far they were checked. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        objects.stream()
                .collect(Collectors.groupingBy(GrowingObject::summary, LinkedHashMap::new, Collectors.counting()))
                .forEach((summary, count) -> lines.add(count == 1 ? summary : count + " × " + summary));
        lines.add("Checked up to generation " + Counts.grouped(checkedTo));
        return lines;
    }
}
