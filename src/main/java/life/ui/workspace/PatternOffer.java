package life.ui.workspace;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import life.format.Pattern;
import life.format.Reading;
import life.game.ChangeKind;
import life.text.Counts;
import life.ui.common.Notification.Choice;

/**
 * Offers the several patterns of one file or paste in a notice, one after another or all at once.
 *
 * @param kind {@link ChangeKind#OPEN} unless a pattern that is opened counts as unsaved work
 */
record PatternOffer(List<Reading.UnreadPattern> patterns, ChangeKind kind, PatternOpener opener) {
    /** More tabs than this are not offered at once. */
    private static final int MAX_TABS = 20;

    /** Offers the patterns after the first, which a tab shows. */
    void afterOpening(Document tab, Pattern first) {
        offer(tab, 0, first, this::open, openAllFrom(1));
    }

    /** Offers to paste another pattern in place of the first. */
    void afterPasting(Document tab, Pattern first) {
        offer(tab, 0, first, this::paste, openAllFrom(0));
    }

    private void open(Document origin, int index) {
        read(
                origin,
                index,
                this::open,
                reading -> opener.openInTab(TabContent.of(kind, reading, Optional.empty()))
                        .thenAccept(tab -> offer(tab, index, reading.pattern(), this::open, List.of()))
                        .exceptionally(origin.notifications().reportAs("Cannot open")));
    }

    private void paste(Document tab, int index) {
        read(tab, index, this::paste, reading -> {
            PatternClipboard.startPaste(tab, reading);
            offer(tab, index, reading.pattern(), this::paste, openAllFrom(0));
        });
    }

    /** If the pattern cannot be read, the next is still offered. */
    private void read(Document tab, int index, ObjIntConsumer<Document> show, Consumer<Reading> use) {
        tab.jobs()
                .start(
                        "Reading the next pattern",
                        progress -> patterns.get(index).read())
                .thenAccept(use)
                .exceptionally(tab.notifications()
                        .reportAs(title(index), next(tab, index, show).toArray(Choice[]::new)));
    }

    private void offer(Document tab, int index, Pattern shown, ObjIntConsumer<Document> show, List<Choice> others) {
        if (!patterns.isEmpty()) {
            String name = shown.description().name();
            tab.notifications()
                    .showResult(
                            title(index) + (name.isEmpty() ? "" : ": " + name),
                            Stream.concat(next(tab, index, show), others.stream())
                                    .toArray(Choice[]::new));
        }
    }

    private Stream<Choice> next(Document tab, int index, ObjIntConsumer<Document> show) {
        return index + 1 < patterns.size()
                ? Stream.of(new Choice("Next", () -> show.accept(tab, index + 1)))
                : Stream.of();
    }

    private List<Choice> openAllFrom(int first) {
        return patterns.size() > MAX_TABS
                ? List.of()
                : List.of(new Choice("Open All", () -> opener.openSeveral(kind, patterns, first)));
    }

    private String title(int index) {
        return "Pattern " + Counts.grouped(index + 1) + " of " + Counts.grouped(patterns.size());
    }
}
