package life.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import life.core.Board;
import life.core.rule.Rule;
import life.format.Description;
import life.format.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LibraryTest {

    @Test
    void everyCategoryHasEntriesAndEntriesAreSortedByCategory() {
        assertThat(Library.search("").stream().map(LibraryEntry::category))
                .hasSizeGreaterThanOrEqualTo(100)
                .isSorted()
                .contains(Category.values());
    }

    @Test
    void everyNameLeadsToItsOwnEntry() {
        assertThat(Library.search(""))
                .allSatisfy(entry -> assertThat(entry.names())
                        .allSatisfy(name -> assertThat(Library.find(name)).containsSame(entry)));
    }

    @Test
    void everyEntryHasAStoryAndOnlyOtherRuleEntriesUseAnotherRule() {
        assertThat(Library.search("")).allSatisfy(entry -> {
            assertThat(entry.description()).endsWith(".").hasSizeBetween(30, 160);
            assertThat(entry.pattern().board().automaton().equals(Rule.LIFE))
                    .isEqualTo(entry.category() != Category.OTHER_RULE);
        });
    }

    @ParameterizedTest
    @CsvSource(quoteCharacter = '"', textBlock = """
            GOSPER-glider_gun, Gosper glider gun
            eater1,            Eater 1
            r pentomino,       R-pentomino
            Kok’s Galaxy,      Kok's galaxy
            lwss,              Lightweight spaceship
            """)
    void findsANameHoweverItIsTyped(String typed, String name) {
        assertThat(Library.find(typed).map(LibraryEntry::name)).contains(name);
    }

    @Test
    void findsNothingForAPartOfANameOrForNoName() {
        assertThat(Library.find("gosper")).isEmpty();
        assertThat(Library.find("")).isEmpty();
        assertThat(Library.find("...")).isEmpty();
    }

    @Test
    void searchPutsTheNameItselfFirstThenNamesThenMentions() {
        assertThat(search("block"))
                .startsWith("Block", "Block-laying switch engine")
                .contains("Beacon");
    }

    @Test
    void searchNeedsEveryWordAndLooksInCreditsCategoriesAndBehaviours() {
        assertThat(search("gun 1970")).startsWith("Gosper glider gun").doesNotContain("New gun", "Toad");
        assertThat(search("ekstrom")).containsExactly("Fireship");
        assertThat(search("oblique spaceships")).containsExactly("Sir Robin");
        assertThat(search("zebra")).isEmpty();
    }

    @Test
    void searchMatchesOnlyFromTheStartOfAWord() {
        assertThat(search("eat")).contains("Eater 1").doesNotContain("Octagon 2");
        assertThat(search("c/7")).contains("Loafer", "Lobster").doesNotContain("Weekender");
    }

    @Test
    void anEmptySearchListsEverything() {
        assertThat(Library.search("  ")).isEqualTo(Library.search(""));
    }

    @Test
    void aPatternHasItsNameCreditAndStoryAsMetadata() {
        LibraryEntry glider = Library.find("Glider").orElseThrow();
        Pattern pattern = glider.pattern();
        assertThat(pattern.board()).isEqualTo(Board.fromPicture(".O.\n..O\nOOO"));
        assertThat(pattern.description())
                .isEqualTo(new Description(
                        "Glider", "Richard Guy, 1970", List.of(glider.description(), "c/4 diagonal, period 4")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Block             | Never changes
            Gosper glider gun | Fires every 30 steps
            Glider            | Moves diagonally · c/4
            Weekender         | Moves straight · 2c/7
            Sir Robin         | Moves at a slant · (2,1)c/6
            Seeds moon        | Moves straight · c
            Time bomb         | Leaves a trail · c/12
            Acorn             | Settles in 5,206 steps
            Diehard           | Dies in 130 steps
            """)
    void summarisesABehaviour(String name, String summary) {
        assertThat(Library.find(name).map(LibraryEntry::summary)).contains(summary);
    }

    private static List<String> search(String words) {
        return Library.search(words).stream().map(LibraryEntry::name).toList();
    }
}
