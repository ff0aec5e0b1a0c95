package life.export;

import static life.analysis.SamplePatterns.BLOCK;
import static life.analysis.SamplePatterns.GLIDER;
import static life.analysis.SamplePatterns.R_PENTOMINO;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicBoolean;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.error.RefusalException;
import life.core.rule.AutomatonNotation;
import life.engine.Engine;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PopulationCsvTest {

    @TempDir
    Path folder;

    private List<String> linesOf(PopulationCsv table, Engine engine) throws IOException {
        Path file = folder.resolve("history.csv");
        table.write(file, new Simulator(engine, CancellationToken.never()), fraction -> {});
        return Files.readAllLines(file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"B3/S23", "LifeHistory", "LifeSuper", "345/2/4", "B03/S23"})
    void everyGenerationOfEveryRunHasItsLivingCells(String rule) throws IOException {
        Board board = R_PENTOMINO.withAutomaton(AutomatonNotation.parse(rule));
        List<Moment> runStarts = new ArrayList<>();
        List<String> expected = new ArrayList<>(List.of("generation,population"));
        for (long generation = 10; generation <= 70; generation++, board = board.next()) {
            if (List.of(10L, 30L, 31L, 70L).contains(generation)) {
                board = board.withState(BLOCK.translated(generation, 20), 1);
                runStarts.add(new Moment(board, generation));
            }
            expected.add(generation + "," + board.living().population());
        }
        for (Engine engine : List.of(Engine.automatic(), Engine.tiles(), Engine.hashLife())) {
            assertThat(linesOf(new PopulationCsv(runStarts, 70), engine)).isEqualTo(expected);
        }
    }

    @Test
    void aLongRunThatRepeatsSkipsNoRow() throws IOException {
        Moment start = new Moment(GLIDER.withEdges(Edges.wrap(10, 10)), 0);
        assertThat(linesOf(new PopulationCsv(List.of(start), 50_000), Engine.automatic()))
                .hasSize(50_002)
                .endsWith("49999,5", "50000,5");
    }

    @Test
    void aCancelledExportLeavesTheOldFile() throws IOException {
        Path file = Files.writeString(folder.resolve("old.csv"), "old");
        AtomicBoolean halfWritten = new AtomicBoolean();
        PopulationCsv table = new PopulationCsv(List.of(new Moment(GLIDER, 0)), 1000);
        assertThatThrownBy(() -> table.write(
                        file, new Simulator(Engine.automatic(), halfWritten::get), done -> halfWritten.set(done > 0.5)))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
    }

    @Test
    void aLeapPastTheLimitIsRefusedBeforeAnyReplay() {
        assertThatThrownBy(() -> new PopulationCsv(List.of(new Moment(GLIDER, 0)), Moment.MAX_GENERATION))
                .isInstanceOf(RefusalException.class)
                .hasMessageContaining("the limit is 100,000,000");
    }
}
