package life.ui.workspace;

import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import life.game.GameSnapshot;
import life.ui.common.Dialogs;
import life.ui.common.Option;

/**
 * Asks what to do with a tab's unsaved work, and shows that tab while it asks. Each future is cancelled if the user
 * cancels or a save fails. Its result is true if the user gave the work up.
 */
final class UnsavedWorkPrompt {

    private enum Decision {
        SAVE,
        DISCARD,
        KEEP,
        KEEP_ALL
    }

    private static final Option<Decision> SAVE = new Option<>("Save", Decision.SAVE);
    private static final Option<Decision> DISCARD = new Option<>("Don't Save", Decision.DISCARD);
    private static final Option<Decision> KEEP = new Option<>("Keep for Later", Decision.KEEP);
    private static final Option<Decision> KEEP_ALL = new Option<>("Keep All", Decision.KEEP_ALL);

    private final Workspace workspace;
    private final Dialogs dialogs;

    /** Set by Keep All, after which nothing is asked. So each attempt to quit needs an instance of its own. */
    private boolean keepingAll;

    UnsavedWorkPrompt(Workspace workspace, Dialogs dialogs) {
        this.workspace = workspace;
        this.dialogs = dialogs;
    }

    /** Does not ask about an untitled board, which Undo brings back. */
    CompletableFuture<Boolean> beforeReplacing(Document document) {
        document.editing().putDownPiece();
        return document.saver()
                .afterSaves()
                .thenCompose(now -> now.isModified() ? ask(document, now, List.of(SAVE, DISCARD)) : nothingToDiscard());
    }

    CompletableFuture<Boolean> beforeClosing(Document document) {
        return afterExports(document).thenCompose(exported -> askIfUnsaved(document, List.of(SAVE, DISCARD)));
    }

    CompletableFuture<Boolean> beforeQuitting(Document document) {
        boolean moreToAskAbout = workspace.documents().stream()
                .skip(workspace.documents().indexOf(document) + 1L)
                .anyMatch(later -> later.hasUnsavedWork(later.playback().snapshot()));
        List<Option<Decision>> answers =
                moreToAskAbout ? List.of(SAVE, DISCARD, KEEP, KEEP_ALL) : List.of(SAVE, DISCARD, KEEP);
        return afterExports(document).thenCompose(exported -> askIfUnsaved(document, answers));
    }

    /** Shows a tab that still has jobs, so that their progress and any failure can be seen. */
    private CompletableFuture<?> afterExports(Document document) {
        document.editing().putDownPiece();
        if (!document.jobs().isEmpty()) {
            workspace.activate(document);
        }
        return document.playback()
                .afterPendingCommands()
                .thenCompose(edited -> document.exporter().afterRunningExports());
    }

    private CompletableFuture<Boolean> askIfUnsaved(Document document, List<Option<Decision>> answers) {
        return document.saver()
                .afterSaves()
                .thenCompose(now ->
                        document.hasUnsavedWork(now) && !keepingAll ? ask(document, now, answers) : nothingToDiscard());
    }

    /** Asks again if the board was edited while the save was being written. */
    private CompletableFuture<Boolean> ask(Document document, GameSnapshot asked, List<Option<Decision>> answers) {
        workspace.activate(document);
        boolean hasFile = asked.file().isPresent();
        String question = (hasFile ? "Save the changes to " : "Save ") + workspace.nameOf(document) + "?";
        String detail = (hasFile ? "The board has been edited since it was saved." : "This board has never been saved.")
                + (answers.contains(KEEP) ? " If you keep it for later, Life offers it when you come back." : "");
        Decision decision = dialogs.ask(question, detail, answers).orElseThrow(CancellationException::new);
        keepingAll = decision == Decision.KEEP_ALL;
        CompletableFuture<Void> saved =
                decision == Decision.SAVE ? document.saver().save(asked) : CompletableFuture.completedFuture(null);
        return saved.thenCompose(written -> document.playback().afterPendingCommands())
                .thenCompose(now -> now.revision() == asked.revision()
                        ? CompletableFuture.completedFuture(decision == Decision.DISCARD)
                        : askIfUnsaved(document, answers));
    }

    private static CompletableFuture<Boolean> nothingToDiscard() {
        return CompletableFuture.completedFuture(false);
    }
}
