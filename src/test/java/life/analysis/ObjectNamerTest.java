package life.analysis;

import static life.analysis.SamplePatterns.start;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import life.format.Apgcode;
import life.library.Behaviour;
import life.library.Library;
import org.junit.jupiter.api.Test;

class ObjectNamerTest {

    @Test
    void eachCodeInTheTableIsTheCanonicalOneOfARepeatingObject() throws IOException {
        Map<String, String> names = new HashMap<>(ObjectNamer.NAMES_BY_APGCODE);
        names.keySet().removeIf(apgcode -> apgcode.startsWith("yl"));
        assertThat(names).hasSizeGreaterThan(250);
        assertThat(names.values()).doesNotHaveDuplicates();
        for (Map.Entry<String, String> row : names.entrySet()) {
            Classification classification = new Analysis().withLimit(100).classify(start(Apgcode.decode(row.getKey())));
            assertThat(classification.apgcode()).isEqualTo(row.getKey());
            assertThat(classification.name()).isEqualTo(row.getValue());
        }
    }

    @Test
    void eachRepeatingPatternOfTheLibraryGetsItsOwnName() {
        assertThat(Library.search(""))
                .filteredOn(entry -> entry.behaviour().type() == Behaviour.Type.REPEATS)
                .isNotEmpty()
                .allSatisfy(entry -> assertThat(new Analysis()
                                .withLimit(1000)
                                .classify(entry.pattern().moment().next())
                                .name())
                        .isEqualTo(entry.name()));
    }
}
