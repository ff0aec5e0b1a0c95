package life.ui.workspace;

import java.util.List;
import java.util.Optional;
import life.format.Pattern;
import life.game.ChangeKind;
import life.game.GameSnapshot;

/** What a closed tab held: its board as last edited, without its history. */
record ClosedTab(TabContent content) {

    /** Empty for an empty board with no file. */
    static Optional<ClosedTab> of(GameSnapshot last) {
        Pattern pattern = new Pattern(last.history().lastEdit(), last.description());
        ChangeKind kind = Document.hasUnsavedWork(last) ? ChangeKind.RESTORE : ChangeKind.OPEN;
        return pattern.board().isEmpty() && last.file().isEmpty()
                ? Optional.empty()
                : Optional.of(new ClosedTab(new TabContent(kind, pattern, last.file(), List.of())));
    }

    /** A file without unsaved changes is read again, because it may have changed. */
    void reopenIn(Workspace workspace) {
        if (content.kind() == ChangeKind.OPEN && content.file().isPresent()) {
            workspace.openActions().open(content.file().get().path());
        } else {
            new TabOpener(workspace)
                    .openInNewTab(content)
                    .exceptionally(workspace.activeDocument().notifications().reportAs("Cannot reopen the tab"));
        }
    }
}
