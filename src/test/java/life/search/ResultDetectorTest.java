package life.search;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ResultDetectorTest {

    @TempDir
    Path folder;

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"format":1,"rule":"B3/S23","symmetry":"C1","seed":"k","so | true
            \uFEFF { "format" : 1, "objects" : [ { "samples" : [0] } ] } | true
            {"cells": [[0, 1], [1, 1]]}                                | false
            [[0, 1], [1, 1]]                                           | false
            '#C {"seed": 1}'                                           | false
            """)
    void aResultIsToldFromAPatternByItsContent(String text, boolean isResult) throws IOException {
        assertThat(ResultDetector.isResult(Files.writeString(folder.resolve("file"), text)))
                .isEqualTo(isResult);
    }

    @Test
    void aFolderOrAMissingFileIsNoResult() {
        assertThat(ResultDetector.isResult(folder)).isFalse();
        assertThat(ResultDetector.isResult(folder.resolve("missing.json"))).isFalse();
    }
}
