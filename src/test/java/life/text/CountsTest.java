package life.text;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.util.Locale;
import life.core.error.RefusalException;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CountsTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0         | 0
            1000000   | 1000000
            1,000,000 | 1000000
            1 000     | 1000
            1e9       | 1000000000
            2.5E3     | 2500
            2^40      | 1099511627776
            10^18     | 1000000000000000000
            """)
    void parsesPlainGroupedScientificAndPowerNotation(String text, long count) {
        assertThat(Counts.parse(text)).isEqualTo(count);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ''                  | not a whole number
            -1                  | negative
            1,5                 | not a whole number
            many                | not a whole number
            1.25e1              | not a whole number
            1000000000000000001 | limit of 10^18
            2^999               | limit of 10^18
            """)
    void refusesOtherTextWithTheReason(String text, String reason) {
        assertThatExceptionOfType(RefusalException.class)
                .isThrownBy(() -> Counts.parse(text))
                .withMessageContaining(reason);
    }

    @Property(seed = "1")
    void groupsThousands(@ForAll long number) {
        assertThat(Counts.grouped(number)).isEqualTo(String.format(Locale.US, "%,d", number));
    }
}
