package life.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import life.core.rule.Rule;
import life.library.soup.Symmetry;
import life.search.LockedResultFile;
import life.search.ResultFile;
import life.search.SearchResult;
import life.search.SoupRange;
import life.search.SoupSeries;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SearchSaverTest {

    private static final SearchResult RESULT = ofSoups(0, 9);

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    Path folder;

    private LockedResultFile file;

    private static SearchResult ofSoups(long first, long last) {
        SoupSeries series = new SoupSeries(Rule.LIFE, Symmetry.C1, "a");
        return new SearchResult(series, List.of(new SoupRange(first, last)), List.of(), List.of(), List.of());
    }

    @BeforeEach
    void lock() throws IOException {
        file = new LockedResultFile(folder.resolve("out.json"));
    }

    @AfterEach
    void unlock() {
        file.close();
    }

    @Test
    void aFailureIsReportedOnceAndTheNextSaveTriesAgain() throws IOException {
        SearchSaver saver = new SearchSaver(file, warnings::add, List.of());
        Files.createDirectory(file.path());
        saver.save(RESULT);
        saver.save(RESULT);
        assertThat(warnings).singleElement().asString().contains("it is a folder", "the search goes on");

        Files.delete(file.path());
        assertThat(saver.saveLast(RESULT)).isTrue();
        assertThat(warnings).hasSize(2).last().asString().endsWith("works again");
        assertThat(file.read()).contains(RESULT);
    }

    @Test
    void ifAnotherSearchIgnoresTheLockBothResultsAreKept() throws IOException {
        Files.writeString(file.path(), ResultFile.toJson(ofSoups(10, 19)));
        SearchSaver saver = new SearchSaver(file, warnings::add, List.of(folder.resolve("missing"), folder));
        assertThat(saver.saveLast(RESULT)).isFalse();

        assertThat(warnings.get(0)).endsWith("it holds a search that would be lost, with soups 10 to 19");
        assertThat(file.read()).contains(ofSoups(10, 19));
        Path spare = Path.of(warnings.get(2).replaceAll("the result is in (.*) instead", "$1"));
        assertThat(ResultFile.read(spare)).isEqualTo(RESULT);
    }

    @Test
    void aResultThatCanBeWrittenNowhereIsPrinted() throws IOException {
        Files.createDirectory(file.path());
        assertThat(new SearchSaver(file, warnings::add, List.of()).saveLast(RESULT))
                .isFalse();
        assertThat(warnings).last().asString().endsWith(ResultFile.toJson(RESULT));
    }
}
