package life.ui.command;

import life.ui.workspace.Workspace;

/** Defines the commands that open, save and export boards. */
record FileCommands(Actions actions, Workspace workspace) {

    void defineAll() {
        actions.of(Command.NEW).does(workspace.openActions()::openNew);
        actions.of(Command.OPEN).does(workspace.openActions()::chooseAndOpen);
        actions.of(Command.OPEN_CLIPBOARD).does(workspace.clipboardActions()::openClipboard);
        actions.define(Command.SAVE, document -> document.saveActions().save());
        actions.define(Command.SAVE_AS, document -> document.saveActions().saveAs());
        actions.define(
                Command.EXPORT_PICTURE, document -> document.exportActions().exportPicture());
        actions.define(
                Command.EXPORT_ANIMATION, document -> document.exportActions().exportAnimation());
        actions.define(
                Command.EXPORT_POPULATIONS, document -> document.exportActions().exportPopulations());
    }
}
