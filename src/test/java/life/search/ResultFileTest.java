package life.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import life.core.rule.Rule;
import life.library.soup.Symmetry;
import life.search.SearchResult.Find;
import life.search.SearchResult.Lifespan;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ResultFileTest {

    private static final SearchResult SAMPLE = new SearchResult(
            new SoupSeries(Rule.parse("B36/S23"), Symmetry.D2_PLUS1, "k_\"é\""),
            List.of(new SoupRange(0, 9), new SoupRange(5_000_000_000L, 5_000_000_001L)),
            List.of(
                    new Find("xs4_33", "Block", 70, List.of(0L, 1L, 2L), 0, 0),
                    new Find("xs9_25a84c", null, 2, List.of(5_000_000_001L), 0, 0)),
            List.of(new Lifespan(4, 912), new Lifespan(0, 35)),
            List.of(7L));

    @TempDir
    Path folder;

    /** The stored file must never be changed: users have files like it. */
    @Test
    void format1IsReadAndWritten() throws IOException {
        assertThat(read(stored())).isEqualTo(SAMPLE);
        ResultFile.write(SAMPLE, folder.resolve("written.json"));
        assertThat(Files.readString(folder.resolve("written.json")).strip())
                .isEqualTo(
                        stored().strip().replace("]}", "],\"dx\":0,\"dy\":0}").replace("[7],\"dx\":0,\"dy\":0", "[7]"));
    }

    @ParameterizedTest
    @CsvSource({
        "B3/S23, xq4_153, c/4 diagonal",
        "B3/S23, xq4_6frc, c/2 orthogonal",
        "B37/S2-i34q, xq5_27, c/5 orthogonal"
    })
    void aSpaceshipInAFileWithoutSpeedsGetsItsSpeed(String rule, String apgcode, String speed) throws IOException {
        SearchResult result = read(stored().replace("B36/S23", rule).replace("xs4_33", apgcode));
        assertThat(result.objects().get(0).speed()).contains(speed);
    }

    @Test
    void anEditorsByteOrderMarkAndLineBreaksMakeNoDifference() throws IOException {
        assertThat(read("\uFEFF" + stored().replace(",", ",\r\n  "))).isEqualTo(SAMPLE);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "format":1    | "format":2         | of format 2
            "soups":12    | "soups":13         | 'soups' does not agree with the ranges
            "count":70    | "count":-70        | 'objects[0].count' is not a whole number
            "count":70    | "count":7.5        | 'objects[0].count' is not a whole number
            "seed"        | "sed"              | 'seed' is missing
            [0,9]         | [9,0]              | 'ranges[0]' is not a first and a last soup
            [0,9]         | [0,9],[9,9]        | 'ranges' overlap
            [7]           | [77]               | 'unsettled[0]' is outside the ranges
            [0,1,2]       | []                 | 'objects[0].samples' is empty
            xs9_25a84c    | xs4_33             | 'objects' has an entry twice
            D2_+1         | D3                 | is not a symmetry
            B36/S23       | B9/S23             | B9/S23
            [7]}          | [7                 | is cut short
            """)
    void damageIsNamed(String original, String replacement, String message) {
        assertThatThrownBy(() -> read(stored().replace(original, replacement)))
                .isInstanceOf(IOException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "[]", "{}", "x = 3, y = 3\nbo$2bo$3o!"})
    void otherFilesAreRefused(String text) {
        assertThatThrownBy(() -> read(text)).hasMessageStartingWith("it is not a search result");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format":1,"rule":"B3/S23","symmetry":"C1","seed":"k","so | true
            \uFEFF { "format" : 1, "objects" : [ { "samples" : [0] } ] } | true
            {"cells": [[0, 1], [1, 1]]}                                | false
            [[0, 1], [1, 1]]                                           | false
            '#C {"seed": 1}'                                           | false
            """)
    void aResultIsToldFromAPatternByItsContent(String text, boolean isResult) throws IOException {
        assertThat(ResultFile.isResult(Files.writeString(folder.resolve("file"), text)))
                .isEqualTo(isResult);
    }

    @Test
    void aFolderOrAMissingFileIsNoResult() {
        assertThat(ResultFile.isResult(folder)).isFalse();
        assertThat(ResultFile.isResult(folder.resolve("missing.json"))).isFalse();
    }

    private SearchResult read(String text) throws IOException {
        return ResultFile.read(Files.writeString(folder.resolve("result.json"), text));
    }

    private static String stored() throws IOException {
        try (InputStream in = ResultFileTest.class.getResourceAsStream("result-v1.json")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        }
    }
}
