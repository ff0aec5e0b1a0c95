package life.analysis.identify;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import life.analysis.Classification;
import life.analysis.growth.GrowingObject;
import life.analysis.growth.GrowthSummary;
import life.analysis.objects.Walls;
import life.analysis.settle.PopulationTrend;
import life.concurrent.CancellationToken;
import life.core.Moment;
import life.engine.Engine;

/**
 * Everything that Identify reports about a pattern.
 *
 * @param growth the guns, puffers and the like; on a bounded grid, those that would grow without its edges
 */
public record Identification(Classification classification, Measurements measurements, List<GrowingObject> growth) {

    /** Identifies a whole board, looking {@code limit} generations ahead. */
    public static Identification of(Moment moment, long limit, Engine engine, CancellationToken token) {
        Classification found = Classification.of(moment, limit, engine, token);
        boolean mayGrow = found.kind() == Classification.Kind.UNKNOWN
                || !moment.board().edges().isInfinite()
                || Walls.of(moment.board()).exist();
        return new Identification(
                found,
                Measurements.of(moment, found, engine, token),
                mayGrow ? GrowingObject.findAll(moment, limit, engine, token) : List.of());
    }

    /**
     * Like {@link #of}, but a gun or puffer that is already growing steadily is not searched for settling, which saves
     * seconds. Its kind is then unknown, even if something far away will absorb what it emits.
     */
    public static Identification growthFirst(Moment moment, long limit, Engine engine, CancellationToken token) {
        List<GrowingObject> growth = moment.board().edges().isInfinite()
                        && PopulationTrend.of(moment, engine, token).isGrowing()
                ? GrowingObject.findAll(moment, limit, engine, token)
                : List.of();
        if (growth.stream().noneMatch(object -> object.emission().isPresent())) {
            return of(moment, limit, engine, token);
        }
        Classification unknown = Classification.notRepeating(Classification.Kind.UNKNOWN, 0);
        return new Identification(unknown, Measurements.of(moment, unknown, engine, token), growth);
    }

    /** What the pattern is, in lines for the user: one for each kind of thing that grows, and its classification. */
    public List<String> summary(Function<Classification, String> wording) {
        List<String> lines = new ArrayList<>(GrowthSummary.lines(growth));
        if (growth.isEmpty()) {
            lines.add(wording.apply(classification));
        } else if (classification.kind() != Classification.Kind.UNKNOWN) {
            lines.add("The board as a whole: " + classification.description());
        }
        return lines;
    }
}
