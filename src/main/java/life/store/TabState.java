package life.store;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import life.core.Moment;
import life.format.Description;
import life.format.Pattern;
import life.game.SavedFile;
import life.game.piece.Arrangement;
import life.store.StoredTab.StoredView;

/**
 * An open tab, as it is to be stored.
 *
 * @param id tells this tab's pattern from all others, in every window and launch
 * @param boards the starting board and the edited boards after it, in order of generation
 * @param unsaved whether it holds work that is in no file of the user's
 * @param view empty if the view is fitted to the board
 * @param piece the piece that floats over the last of the boards at or before the generation
 * @param active whether this is the tab on screen
 */
public record TabState(
        String id,
        String name,
        Description description,
        List<Moment> boards,
        Optional<SavedFile> file,
        boolean unsaved,
        long generation,
        Optional<StoredView> view,
        Optional<Arrangement> piece,
        boolean active) {

    /** This tab once its unsaved work has been given up. Nothing remains of a tab that has no file. */
    public Optional<TabState> withoutUnsavedWork() {
        return file.map(saved ->
                new TabState(id, name, description, boards, file, false, generation, view, Optional.empty(), active));
    }

    /** The boards that need a file in the store. The first carries the description. */
    List<Pattern> patterns() {
        if (file.isPresent() && !unsaved) {
            return List.of();
        }
        return IntStream.range(0, boards.size())
                .mapToObj(i -> new Pattern(boards.get(i), i == 0 ? description : Description.NONE))
                .toList();
    }
}
