package life.ui.command;

import life.ui.workspace.Workspace;

/** Defines the commands that open, save, export and close boards, and switch tabs. */
record FileCommands(Actions actions, Workspace workspace) {

    void defineAll() {
        actions.of(Command.NEW).does(workspace.tabActions()::newBoard);
        actions.of(Command.NEW_TAB).does(workspace.tabActions()::newTab);
        actions.define(Command.CLOSE_TAB, workspace.tabActions()::close);
        actions.of(Command.NEXT_TAB).does(() -> workspace.tabActions().switchBy(1));
        actions.of(Command.PREVIOUS_TAB).does(() -> workspace.tabActions().switchBy(-1));
        actions.of(Command.REOPEN_TABS)
                .does(workspace.tabActions()::reopen)
                .titled(workspace
                        .tabActions()
                        .hasClosedTab()
                        .map(closed -> closed ? "Reopen the Closed Tab" : Command.REOPEN_TABS.title()));
        actions.of(Command.RECOVERED_BOARDS).does(workspace.recoveredBoards()::show);
        actions.of(Command.OPEN).does(workspace.openActions()::chooseAndOpen);
        actions.of(Command.OPEN_CLIPBOARD).does(workspace.clipboardActions()::openClipboard);
        actions.define(Command.SAVE, document -> document.saveActions().save());
        actions.define(Command.SAVE_AS, document -> document.saveActions().saveAs());
        actions.define(
                Command.EXPORT_PICTURE, document -> document.exportActions().exportPicture());
        actions.define(
                Command.EXPORT_POPULATIONS, document -> document.exportActions().exportPopulations());
    }
}
