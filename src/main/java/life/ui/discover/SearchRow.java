package life.ui.discover;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.stream.Stream;
import life.analysis.ObjectType;
import life.core.Board;
import life.core.rule.Rule;
import life.format.Apgcode;
import life.format.PatternException;
import life.library.Library;
import life.library.PatternNames;
import life.search.SearchResult;
import life.search.SearchResult.Find;
import life.search.SoupSeries;
import life.text.Counts;
import life.text.Sentences;
import life.ui.inspect.ObjectLabel;

/** A row of the Discover tab: a kind of object, or a long-lived soup. */
sealed interface SearchRow {

    /** The code that opens the object or the soup. It also identifies the row from one result to the next. */
    String key();

    String title();

    String detail();

    /** The number at the row's end, if it has one. */
    String figure();

    /** A sentence or two, for when the row is selected. */
    String description();

    Optional<Board> picture();

    /** The numbers of the soups that the row can open. There is at least one. */
    List<Long> soups();

    /** The finds of some types: those that move or grow, and then the others. In each part the rarest, and then the newest, comes first. */
    static List<SearchRow> findsOf(SearchResult result, Set<ObjectType> types) {
        long soups = result.soups();
        return result.objects().stream()
                .filter(find -> types.contains(find.type()))
                .map(find -> new FindRow(find, result.series().rule(), ObjectLabel.of(find), soups))
                .sorted(Comparator.comparing((FindRow row) -> !row.label.type().movesOrGrows())
                        .thenComparingLong(row -> row.find.count())
                        .thenComparing(row -> row.label.type())
                        .thenComparingLong(row -> -row.soups().get(0)))
                .map(SearchRow.class::cast)
                .toList();
    }

    /** The longest-lived soups, and then as many as 10 of those that did not settle. */
    static List<SearchRow> longestOf(SearchResult result) {
        return Stream.<SearchRow>concat(
                        result.longest().stream()
                                .map(life ->
                                        new SoupRow(result.series(), life.soup(), OptionalLong.of(life.settled()))),
                        result.unsettled().stream()
                                .limit(10)
                                .map(soup -> new SoupRow(result.series(), soup, OptionalLong.empty())))
                .toList();
    }

    /** A kind of object, in a search that has run {@code searched} soups. */
    record FindRow(Find find, Rule rule, ObjectLabel label, long searched) implements SearchRow {

        @Override
        public String key() {
            return PatternNames.of(find.apgcode(), rule);
        }

        @Override
        public String title() {
            return label.title();
        }

        @Override
        public String detail() {
            return label.behaviour();
        }

        @Override
        public String figure() {
            return Sentences.roughly((double) find.count());
        }

        @Override
        public String description() {
            double soupsForEach = (double) searched / find.count();
            String frequency = find.count() == 1
                    ? "Found only once."
                    : soupsForEach >= 1.5
                            ? "About 1 in " + Sentences.roughly(soupsForEach) + " soups."
                            : "About " + Sentences.roughly(1 / soupsForEach) + " in each soup.";
            return title() + find.speed().map(speed -> ", " + speed).orElse("") + ". " + frequency;
        }

        /** The code of a growing object does not hold its cells, but the library may have them. */
        @Override
        public Optional<Board> picture() {
            try {
                return Optional.of(Apgcode.decode(find.apgcode()).withAutomaton(rule));
            } catch (PatternException noCells) {
                return Optional.ofNullable(find.name())
                        .flatMap(Library::find)
                        .map(entry -> entry.pattern().board());
            }
        }

        @Override
        public List<Long> soups() {
            return find.samples();
        }
    }

    /** A soup, and the generation at which it settles, unless it passed the search's limits. */
    record SoupRow(SoupSeries series, long number, OptionalLong settled) implements SearchRow {

        @Override
        public String key() {
            return series.name(number);
        }

        @Override
        public String title() {
            return settled.isPresent() ? Counts.grouped(settled.getAsLong()) + " generations" : "Did not settle";
        }

        @Override
        public String detail() {
            return PatternNames.soupTitle(number);
        }

        @Override
        public String figure() {
            return "";
        }

        @Override
        public String description() {
            return settled.isPresent()
                    ? "From generation " + Counts.grouped(settled.getAsLong()) + ", all that is left repeats for ever."
                    : "It grew too large or ran too long, so its objects were not counted.";
        }

        @Override
        public Optional<Board> picture() {
            return Optional.of(series.board(number));
        }

        @Override
        public List<Long> soups() {
            return List.of(number);
        }
    }
}
