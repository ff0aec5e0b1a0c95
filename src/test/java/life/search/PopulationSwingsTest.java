package life.search;

import static org.assertj.core.api.Assertions.assertThat;

import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Moment;
import life.core.rule.Rule;
import life.engine.Engine;
import life.library.Library;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PopulationSwingsTest {

    @Test
    void recognisesHighLifesReplicator() {
        Board replicator = Board.fromPicture("..OOO\n.O..O\nO...O\nO..O.\nOOO..");

        assertThat(keepWidening(replicator.withAutomaton(Rule.parse("B36/S23"))))
                .isTrue();
    }

    @ParameterizedTest
    @ValueSource(strings = {"Acorn", "Gosper glider gun", "Block-laying switch engine", "Pulsar"})
    void leavesWhatSettlesOrGrowsSteadilyToTheCensus(String name) {
        assertThat(keepWidening(Library.find(name).orElseThrow().pattern().board()))
                .isFalse();
    }

    private static boolean keepWidening(Board board) {
        Simulator simulator = new Simulator(Engine.automatic(), CancellationToken.never());
        return PopulationSwings.keepWidening(new Moment(board, 0), simulator);
    }
}
