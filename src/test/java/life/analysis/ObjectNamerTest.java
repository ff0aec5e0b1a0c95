package life.analysis;

import static life.analysis.SamplePatterns.start;
import static life.concurrent.CancellationToken.never;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import life.engine.Engine;
import life.format.Apgcode;
import life.library.Behaviour;
import life.library.Library;
import org.junit.jupiter.api.Test;

class ObjectNamerTest {

    @Test
    void eachCodeInTheTableIsTheCanonicalOneOfARepeatingObject() throws IOException {
        assertThat(ObjectNamer.NAMES_BY_APGCODE).hasSizeGreaterThan(250);
        assertThat(ObjectNamer.NAMES_BY_APGCODE.values()).doesNotHaveDuplicates();
        for (Map.Entry<String, String> row : ObjectNamer.NAMES_BY_APGCODE.entrySet()) {
            Classification classification =
                    Classification.of(start(Apgcode.decode(row.getKey())), 100, Engine.automatic(), never());
            assertThat(classification.apgcode()).isEqualTo(row.getKey());
            assertThat(classification.name()).isEqualTo(row.getValue());
        }
    }

    @Test
    void eachRepeatingPatternOfTheLibraryGetsItsOwnName() {
        assertThat(Library.entries())
                .filteredOn(entry -> entry.behaviour().type() == Behaviour.Type.REPEATS)
                .isNotEmpty()
                .allSatisfy(entry -> assertThat(
                                Classification.of(entry.pattern().moment().next(), 1000, Engine.automatic(), never())
                                        .name())
                        .isEqualTo(entry.name()));
    }
}
