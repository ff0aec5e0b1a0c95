package life.ui.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ObjectLabelTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            xq4_153                | Glider
            xq4_153/b36s23         | Period-4 spaceship
            xp60_abc               | Period-60 oscillator
            xs1200_abc             | 1,200-cell still life
            yl12_1_2_abc           | Growing object
            soup:C1:k_abc1234      | Soup 1,234
            soup:b36s23/D8_1:a:b07 | Soup 7
            soup:C1:seed           | Soup
            soup: my favourite     | soup: my favourite
            Acorn                  | Acorn
            """)
    void aCodeIsPutIntoWordsAndAnyOtherNameIsKept(String name, String words) {
        assertThat(ObjectLabel.plainName(name)).isEqualTo(words);
    }
}
