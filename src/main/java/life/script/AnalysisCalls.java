package life.script;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import life.analysis.Analysis;
import life.analysis.Census;
import life.analysis.Classification;
import life.analysis.Identification;
import life.analysis.Settling;
import life.core.Board;
import life.core.Moment;
import life.core.error.RefusalException;
import life.format.Apgcode;
import life.library.Library;
import life.library.LibraryEntry;
import life.text.Failures;
import org.jspecify.annotations.Nullable;

/** The answers of the {@code life} module. Each list holds the fields of one of its named tuples, in order. */
final class AnalysisCalls {

    private AnalysisCalls() {}

    static List<@Nullable Object> identify(Analysis analysis, Moment moment) {
        Identification identification = analysis.identify(moment);
        Classification found = identification.classification();
        return Arrays.asList(
                found.kind().label(),
                found.period(),
                found.dx(),
                found.dy(),
                found.apgcode(),
                found.name(),
                String.join("\n", identification.summary(moment.board().automaton())));
    }

    /** It is empty if the pattern was not seen to settle. */
    static List<Object> census(Analysis analysis, Moment start) {
        Census.requireCountable(start.board());
        if (!(analysis.ending(start) instanceof Settling settling)) {
            return List.of();
        }
        Census census = analysis.census(settling.ash());
        List<List<@Nullable Object>> objects =
                census.entries().stream().map(AnalysisCalls::fieldsOf).toList();
        return List.of(
                settling.generation(), objects, census.unsettled().population(), census.summary(Integer.MAX_VALUE));
    }

    /** The library's pattern of this name, or else the one that an apgcode describes. */
    static Board pattern(String name) throws IOException {
        Optional<LibraryEntry> entry = Library.find(name);
        RefusalException.require(
                entry.isPresent() || Apgcode.looksLike(name),
                Failures.quote(name) + " is neither in the library nor an apgcode");
        return entry.isPresent() ? entry.get().pattern().board() : Apgcode.decode(name);
    }

    private static List<@Nullable Object> fieldsOf(Census.ObjectCount entry) {
        return Arrays.asList(
                entry.classification().apgcode(), entry.classification().name(), entry.count());
    }
}
