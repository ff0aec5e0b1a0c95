package life.ui.model;

import java.util.Optional;
import javafx.beans.property.ReadOnlyObjectProperty;
import javafx.beans.property.ReadOnlyObjectWrapper;
import life.analysis.Settling;
import life.analysis.SettlingSearch;
import life.core.Moment;
import life.game.Snapshot;
import life.text.Counts;

/** Follows each run on another thread, to say when it has settled. The game never waits for it. */
public final class SettlingWatch implements AutoCloseable {

    /** The search keeps this far ahead, so that at a watchable rate the news comes on the very generation. */
    private static final long LEAD = 256;

    private final Player player;
    private final Options options;
    private final Notices notices;
    private final Inquiry inquiry;
    private final ReadOnlyObjectWrapper<Optional<Settling>> settled = new ReadOnlyObjectWrapper<>(Optional.empty());
    private Moment seed;
    private Optional<SettlingSearch> search = Optional.empty();
    private Optional<Settling> found = Optional.empty();
    private long searchedTo = -1;

    SettlingWatch(Player player, Options options, Notices notices) {
        this.player = player;
        this.inquiry = new Inquiry("settling", player.runningProperty());
        this.options = options;
        this.notices = notices;
        this.seed = player.snapshot().seed();
        player.snapshotProperty().subscribe(this::update);
    }

    /** How the run has settled, once the game has come that far. */
    public ReadOnlyObjectProperty<Optional<Settling>> settledProperty() {
        return settled.getReadOnlyProperty();
    }

    /** A few words, such as "Settled at 1,103". */
    public static String headline(Settling settling) {
        String fate = switch (settling.fate()) {
            case DIED -> "Died";
            case FROZEN -> "Frozen";
            case REPEATS -> "Settled";
        };
        return fate + " at " + Counts.grouped(settling.moment().generation());
    }

    @Override
    public void close() {
        inquiry.close();
    }

    @SuppressWarnings("ReferenceEquality") // A seed is known by identity: comparing boards would cost too much.
    private void update() {
        Snapshot snapshot = player.snapshot();
        if (snapshot.seed() != seed) {
            inquiry.cancel();
            seed = snapshot.seed();
            search = Optional.empty();
            found = Optional.empty();
            searchedTo = -1;
        }
        Optional<Settling> reached = found.filter(settling -> settling.moment().generation() <= snapshot.generation());
        boolean news = reached.isPresent() && settled.get().isEmpty();
        settled.set(reached);
        if (news) {
            pauseAt(reached.get());
        } else if (found.isEmpty()
                && searchedTo < snapshot.generation() + LEAD / 2
                && hasRun(snapshot)
                && !inquiry.isBusy()) {
            searchUpTo(Math.min(Moment.MAX_GENERATION, snapshot.generation() + LEAD));
        }
    }

    /** A board that is still being drawn is left in peace. */
    private boolean hasRun(Snapshot snapshot) {
        return snapshot.generation() > seed.generation();
    }

    private void pauseAt(Settling settling) {
        if (options.pauseWhenSettled().get() && player.isRunning()) {
            player.scrubTo(settling.moment().generation());
            notices.tell(headline(settling) + ", so the game is paused.");
        }
    }

    private void searchUpTo(long generation) {
        SettlingSearch resumed = search.orElseGet(() -> new SettlingSearch(seed));
        search = Optional.of(resumed);
        inquiry.ask(
                stale -> resumed.upTo(generation, stale),
                settling -> {
                    found = settling;
                    searchedTo = generation == Moment.MAX_GENERATION ? Long.MAX_VALUE : generation;
                    update();
                },
                tooLarge -> {
                    search = Optional.empty();
                    searchedTo = Long.MAX_VALUE;
                });
    }
}
