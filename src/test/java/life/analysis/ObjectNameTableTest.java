package life.analysis;

import static life.analysis.SamplePatterns.start;
import static life.concurrent.CancellationToken.NEVER;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import life.engine.Engine;
import life.format.Apgcode;
import life.library.Claim;
import life.library.Library;
import org.junit.jupiter.api.Test;

class ObjectNameTableTest {

    @Test
    void eachCodeInTheTableIsTheCanonicalOneOfARepeatingObject() throws IOException {
        assertThat(ObjectNameTable.BY_APGCODE).hasSizeGreaterThan(250);
        assertThat(ObjectNameTable.BY_APGCODE.values()).doesNotHaveDuplicates();
        for (Map.Entry<String, String> row : ObjectNameTable.BY_APGCODE.entrySet()) {
            Identity identity = Identity.of(start(Apgcode.decode(row.getKey())), 100, Engine.automatic(), NEVER);
            assertThat(identity.apgcode()).isEqualTo(row.getKey());
            assertThat(identity.name()).isEqualTo(row.getValue());
        }
    }

    @Test
    void eachRepeatingPatternOfTheLibraryGetsItsOwnName() {
        assertThat(Library.entries())
                .filteredOn(entry -> entry.claim().kind() == Claim.Kind.REPEATS)
                .isNotEmpty()
                .allSatisfy(entry -> assertThat(
                                Identity.of(entry.pattern().moment().next(), 1000, Engine.automatic(), NEVER)
                                        .name())
                        .isEqualTo(entry.name()));
    }
}
