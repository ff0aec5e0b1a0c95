package life.analysis;

import static life.analysis.SamplePatterns.BEACON;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.GUN;
import static life.analysis.SamplePatterns.PENTADECATHLON;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static life.analysis.SamplePatterns.after;
import static life.analysis.SamplePatterns.all;
import static life.analysis.SamplePatterns.reversed;
import static life.analysis.SamplePatterns.rows;
import static life.analysis.SamplePatterns.start;
import static life.analysis.SamplePatterns.under;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import life.analysis.objects.Cycle;
import life.core.Board;
import life.core.Edges;
import life.core.Orientation;
import life.core.rule.Rule;
import life.library.Behaviour;
import life.library.Library;
import life.library.LibraryEntry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class GrowingObjectTest {

    /** The codes that Catagolue gives the two switch engines. */
    private static final String BLOCK_LAYING = "yl144_1_16_afb5f3db909e60548f086e22ee3353ac";

    private static final String GLIDER_PRODUCING = "yl384_1_59_7aeb1999980c43b4945fb7fcdb023326";

    private static List<GrowingObject> growth(Board board, long limit) {
        return new Analysis().withLimit(limit).growingObjects(start(board));
    }

    private static List<String> summaries(List<GrowingObject> objects) {
        return objects.stream().map(GrowingObject::summary).toList();
    }

    private static Board named(String name) {
        return Library.find(name).orElseThrow().pattern().board();
    }

    /** The two that are left out take several seconds each. */
    static Stream<String> names() {
        return ObjectNamer.NAMES_BY_APGCODE.entrySet().stream()
                .filter(row -> row.getKey().startsWith("yl"))
                .map(Map.Entry::getValue)
                .filter(name -> !List.of("Puffer train", "Noah's ark").contains(name))
                .sorted();
    }

    @ParameterizedTest
    @MethodSource("names")
    void aNamedObjectHasThePeriodAndSpeedThatTheLibraryGives(String name) {
        LibraryEntry entry = Library.find(name).orElseThrow();
        Behaviour known = entry.behaviour();
        assertThat(growth(entry.pattern().board(), 10_000)).singleElement().satisfies(found -> {
            assertThat(found.name()).isEqualTo(name);
            assertThat(found.emission().map(emission -> new Cycle(emission.period(), emission.dx(), emission.dy())))
                    .contains(new Cycle(known.generations(), known.dx(), known.dy()));
        });
    }

    @ParameterizedTest
    @ValueSource(longs = {0, 100, 5011})
    void aGunIsRecognisedAtAnyGeneration(long generation) {
        assertThat(summaries(growth(after(generation, GUN.oriented(Orientation.CLOCKWISE)), 1000)))
                .singleElement()
                .asString()
                .startsWith("Gosper glider gun: a gun that fires a glider every 30 generations (yl30_1_5_");
    }

    @Test
    void aPufferIsRecognisedAtTheEndOfALongTrail() {
        assertThat(summaries(growth(after(5000, named("Pufferfish")), 1000)))
                .singleElement()
                .asString()
                .contains("a puffer that leaves 2 blocks every 12 generations, moving at c/2 orthogonal");
    }

    @Test
    void eachSwitchEngineGetsItsCodeWhateverElseIsOnTheBoard() {
        Board blockLayer = named("Block-laying switch engine").translated(-300, -300);
        Board board = all(
                blockLayer,
                reversed(blockLayer),
                named("Time bomb").translated(-300, -300).oriented(Orientation.FLIP_LEFT_RIGHT),
                PENTADECATHLON,
                BEACON.translated(0, 20));
        assertThat(growth(board, 10_000))
                .map(GrowingObject::apgcode)
                .containsExactly(BLOCK_LAYING, BLOCK_LAYING, GLIDER_PRODUCING);
    }

    @Test
    void anOscillatorBesideAGunIsNotPartOfIt() {
        assertThat(growth(all(GUN, BEACON.translated(0, -8)), 1000))
                .map(GrowingObject::name)
                .containsExactly("Gosper glider gun");
    }

    @Test
    void aBlockThatAGunMakesAndUsesUpIsNotItsOutput() {
        Board crossingStreams =
                all(GUN, after(2, GUN).oriented(Orientation.FLIP_LEFT_RIGHT).translated(77, 2));
        assertThat(summaries(growth(crossingStreams, 5000)))
                .singleElement()
                .asString()
                .startsWith("A gun that fires a glider every 60 generations");
    }

    @Test
    void aGunThatWillBeDestroyedIsNotReported() {
        Board doomed = all(GUN, GLIDER.translated(15 - 500, -500));
        assertThat(growth(doomed, 1000)).hasSize(1);
        assertThat(growth(doomed, 3000)).isEmpty();
    }

    @Test
    void aGunBetweenWallsIsRecognisedOnlyIfItHasRoomToWork() {
        Board gun = GUN.translated(-18, -4);
        assertThat(growth(after(500, gun.withEdges(Edges.walls(100, 60))), 1000))
                .map(GrowingObject::type)
                .containsExactly(GrowingObject.GrowthType.GUN);
        assertThat(growth(gun.withEdges(Edges.walls(36, 9)), 1000)).isEmpty();
    }

    @Test
    void growthWithoutSeparateObjectsHasOnlyACode() {
        Rule spreadsSideways = Rule.of(cells -> cells.isCentreAlive() || cells.isAlive(-1, 0) || cells.isAlive(1, 0));
        assertThat(growth(rows("OO").withAutomaton(spreadsSideways), 1000))
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.type()).isEqualTo(GrowingObject.GrowthType.LINEAR_GROWTH);
                    assertThat(found.apgcode()).startsWith("yl1_1_2_");
                });
    }

    @Test
    void whatSettlesReplicatesOrExplodesIsNotLinearGrowth() {
        assertThat(growth(R_PENTOMINO, 2000)).isEmpty();
        assertThat(growth(under("B36/S23", rows("..OOO .O..O O...O O..O. OOO..")), 2000))
                .isEmpty();
        assertThat(growth(under("B2/S", R_PENTOMINO), 100)).isEmpty();
    }
}
