package life.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import life.analysis.Analysis;
import life.analysis.GrowingObject;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.Point;
import life.core.rule.Rule;
import life.engine.Engine;
import life.engine.Watcher;
import life.library.soup.Symmetry;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AppearanceTest {

    private static final CancellationToken NEVER = CancellationToken.never();
    private static final String BLOCK = "xs4_33";
    private static final Board R_PENTOMINO = Board.fromPicture(".OO\nOO.\n.O.");

    private final Engine engine = Engine.automatic();

    @ParameterizedTest
    @CsvSource({
        "OO/OO, xs4_33, 0",
        "OO/O., xs4_33, 1",
        "OOOO, xs6_696, 2",
        "OOO/.O., xp2_7, 9",
        ".O./..O/OOO, xq4_153, 0"
    })
    void smallPatternsBecomeTheirObjectsAtTheKnownGenerations(String picture, String apgcode, long generation) {
        assertThat(find(apgcode, Board.fromPicture(picture.replace('/', '\n'))).generation())
                .isEqualTo(generation);
    }

    @Test
    void theFirstGliderOfTheRPentominoAppearsAtGeneration69() {
        assertThat(find("xq4_153", R_PENTOMINO).generation()).isEqualTo(69);
    }

    /** The eater loses cells as it eats the glider, and then recovers. */
    @Test
    void anObjectThatIsDisturbedAppearsWhenItHasRecovered() {
        Board eater = Board.fromPicture("OO..\nO.O.\n..O.\n..OO").translated(10, 10);
        Board start = eater.union(Board.fromPicture(".O.\n..O\nOOO"));
        Appearance appearance = find("xs7_178c", start);
        Moment before = engine.advance(new Moment(start, 0), appearance.generation() - 1);
        assertThat(appearance.generation()).isGreaterThan(20);
        assertThat(Appearance.isSeparate(appearance.object(), before)).isFalse();
        assertThat(before.next().board().intersection(eater)).isEqualTo(eater);
    }

    @ParameterizedTest
    @CsvSource({"B3/S23, C1", "B3/S23, D8_1", "B36/S125, C1", "B2/S34H, C1", "B017/S01, C1"})
    void eachObjectOfASoupIsThereFromItsAppearanceOnAndNotJustBefore(String rule, String symmetry) {
        Board soup = new SoupSeries(Rule.parse(rule), Symmetry.parse(symmetry), "k_test").board(1);
        Moment start = new Moment(soup, 0);
        Settling settled =
                new SettlingSearch(start, engine).find(10_000, Watcher.NONE).orElseThrow();
        assertThat(new Analysis(engine).census(settled.ash()).entries())
                .isNotEmpty()
                .allSatisfy(kind -> {
                    String apgcode = String.valueOf(kind.classification().apgcode());
                    Appearance appearance = find(apgcode, soup);

                    Moment moment = engine.advance(start, appearance.generation() - 1);
                    assertThat(Appearance.isSeparate(appearance.object(), moment))
                            .isFalse();
                    moment = moment.next();
                    Board cells = appearance.cellsAt(moment).orElseThrow();
                    assertThat(cells.bounds()).contains(appearance.bounds());
                    assertThat(new Analysis(engine)
                                    .withLimit(1000)
                                    .classify(moment.with(cells))
                                    .apgcode())
                            .isEqualTo(apgcode);
                    for (; moment.generation() < settled.generation() + 10; moment = engine.advance(moment, 1)) {
                        assertThat(appearance.cellsAt(moment)).isPresent();
                    }
                });
    }

    @ParameterizedTest
    @CsvSource({
        "58279, yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
        "93257, yl384_1_59_7aeb1999980c43b4945fb7fcdb023326"
    })
    void aSwitchEngineIsFollowedFromTheGenerationAtWhichItRunsSteadily(long number, String apgcode) {
        Moment soup = new Moment(new SoupSeries(Rule.LIFE, Symmetry.C1, "k_openA").board(number), 0);
        Appearance appearance = find(apgcode, soup.board());

        Moment before = engine.advance(soup, appearance.generation() - 1);
        Moment first = before.next();
        assertThat(Appearance.isSeparate(appearance.object(), before)).isFalse();
        assertThat(new Analysis(engine)
                        .withLimit(10_000)
                        .growingObjects(first.with(appearance.cellsAt(first).orElseThrow())))
                .extracting(GrowingObject::apgcode)
                .containsExactly(apgcode);
        assertThat(appearance.cellsAt(engine.advance(first, 5001))).isPresent();
    }

    @Test
    void anObjectIsNotOnABoardThatLacksOneOfItsCells() {
        Board block = Board.fromPicture("OO\nOO");
        Moment edited = new Moment(block.with(new Point(0, 0), false), 5);
        assertThat(find(BLOCK, block).cellsAt(edited)).isEmpty();
    }

    @Test
    void anObjectThatTheSoupDoesNotLeaveIsRefused() {
        assertThatThrownBy(() -> find("xp15_4r4z4r4", R_PENTOMINO)).hasMessage("this soup does not leave that object");
    }

    @Test
    void itStopsWhenCancelled() {
        AtomicInteger polls = new AtomicInteger();
        assertThatThrownBy(() -> Appearance.of(BLOCK, R_PENTOMINO, engine, () -> polls.incrementAndGet() > 100))
                .isInstanceOf(CancellationException.class);
    }

    private Appearance find(String apgcode, Board soup) {
        return Appearance.of(apgcode, soup, engine, NEVER);
    }
}
