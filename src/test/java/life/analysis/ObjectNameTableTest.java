package life.analysis;

import static life.analysis.SamplePatterns.start;
import static life.concurrent.CancellationToken.NEVER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import life.engine.Engine;
import life.format.Apgcode;
import life.library.Behaviour;
import life.library.Library;
import org.junit.jupiter.api.Test;

class ObjectNameTableTest {

    @Test
    void eachCodeInTheTableIsTheCanonicalOneOfARepeatingObject() throws IOException {
        assertThat(ObjectNameTable.BY_APGCODE).hasSizeGreaterThan(250);
        assertThat(ObjectNameTable.BY_APGCODE.values()).doesNotHaveDuplicates();
        for (Map.Entry<String, String> row : ObjectNameTable.BY_APGCODE.entrySet()) {
            Classification classification =
                    Classification.of(start(Apgcode.decode(row.getKey())), 100, Engine.automatic(), NEVER);
            assertThat(classification.apgcode()).isEqualTo(row.getKey());
            assertThat(classification.name()).isEqualTo(row.getValue());
        }
    }

    @Test
    void eachRepeatingPatternOfTheLibraryGetsItsOwnName() {
        assertThat(Library.entries())
                .filteredOn(entry -> entry.behaviour().kind() == Behaviour.Kind.REPEATS)
                .isNotEmpty()
                .allSatisfy(entry -> assertThat(
                                Classification.of(entry.pattern().moment().next(), 1000, Engine.automatic(), NEVER)
                                        .name())
                        .isEqualTo(entry.name()));
    }
}
