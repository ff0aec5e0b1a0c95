package life.ui;

import java.io.IOException;
import java.util.List;
import javafx.fxml.FXMLLoader;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.Pane;
import life.ui.board.BoardController;
import life.ui.board.HintController;
import life.ui.board.StatusController;
import life.ui.command.Command;
import life.ui.command.CommandHandlers;
import life.ui.command.PromptController;
import life.ui.common.Active;
import life.ui.common.ApplicationServices;
import life.ui.common.MessagesController;
import life.ui.common.Notifications;
import life.ui.common.Preferences;
import life.ui.discover.DiscoverController;
import life.ui.discover.Discovery;
import life.ui.discover.SearchResultsController;
import life.ui.edit.BoardCursor;
import life.ui.edit.BoardEditor;
import life.ui.edit.EditPrompts;
import life.ui.edit.Editing;
import life.ui.edit.EditingLayerController;
import life.ui.edit.NotesController;
import life.ui.edit.SelectionBarController;
import life.ui.edit.SizeController;
import life.ui.edit.StateStripController;
import life.ui.export.AnimationController;
import life.ui.find.FindController;
import life.ui.find.PatternSearch;
import life.ui.help.AboutController;
import life.ui.help.CommandListController;
import life.ui.help.HelpController;
import life.ui.inspect.AnswersController;
import life.ui.inspect.ExplainLayerController;
import life.ui.inspect.Inspection;
import life.ui.inspect.ObjectLayerController;
import life.ui.inspect.ObjectsController;
import life.ui.label.LabelEditor;
import life.ui.label.LabelLayerController;
import life.ui.label.LabelPrompts;
import life.ui.learn.AnswerLayerController;
import life.ui.learn.CourseController;
import life.ui.learn.ExerciseBarController;
import life.ui.library.AddPatternController;
import life.ui.library.LibraryController;
import life.ui.play.HistoryController;
import life.ui.play.PlayPrompts;
import life.ui.play.Playback;
import life.ui.play.ToolbarController;
import life.ui.play.ViewportModel;
import life.ui.rules.RuleChooser;
import life.ui.rules.RuleController;
import life.ui.script.ScriptBarController;
import life.ui.script.Scripts;
import life.ui.workspace.Document;
import life.ui.workspace.PatternOpener;
import life.ui.workspace.RecoveredBoardsController;
import life.ui.workspace.TabStripController;
import life.ui.workspace.Workspace;

/**
 * Loads FXML files, and creates their controllers.
 *
 * <p>In the FXML, a control's {@code accessibleHelp} is also its tooltip, and a button runs the {@link Command} that its
 * {@code userData} names.
 */
record ViewLoader(
        ApplicationServices application,
        Workspace workspace,
        CommandHandlers commands,
        RuleChooser ruleChooser,
        Discovery discovery,
        Scripts scripts) {

    Parent load(String file) {
        FXMLLoader loader = new FXMLLoader(ViewLoader.class.getResource(file));
        loader.setControllerFactory(this::newController);
        try {
            Parent view = loader.load();
            connectControls(view);
            return view;
        } catch (IOException e) {
            throw new IllegalStateException("cannot load " + file, e);
        }
    }

    /** A list gets no tooltip, because that would cover its rows. */
    private void connectControls(Node node) {
        if (node instanceof Button button && button.getUserData() instanceof String command) {
            commands.of(Command.valueOf(command)).attach(button);
        } else if (node instanceof ScrollPane pane) {
            connectControls(pane.getContent());
        } else if (node instanceof Pane pane) {
            pane.getChildren().forEach(this::connectControls);
        }
        if (node instanceof Control control && control.getAccessibleHelp() != null && !(node instanceof ListView)) {
            control.setTooltip(new Tooltip(control.getAccessibleHelp()));
        }
    }

    private Object newController(Class<?> type) {
        // The loader sets a controller's private @FXML fields.
        ViewLoader.class.getModule().addOpens(type.getPackageName(), FXMLLoader.class.getModule());
        Preferences preferences = application.preferences();
        PatternOpener opener = workspace.patternOpener();
        Active<Document> document = workspace.active();
        Active<Notifications> notifications = document.map(Document::notifications);
        Active<Playback> playback = document.map(Document::playback);
        Active<ViewportModel> view = document.map(Document::view);
        Active<Editing> editing = document.map(Document::editing);
        Active<BoardEditor> boardEditor = editing.map(Editing::boardEditor);
        Active<BoardCursor> cursor = editing.map(Editing::cursor);
        Active<LabelEditor> labels = document.map(Document::labels);
        Active<Inspection> inspection = document.map(Document::inspection);
        Menus menus = new Menus(commands, playback, boardEditor, preferences, opener, scripts);
        return switch (type.getSimpleName()) {
            case "MainController" -> new MainController(workspace, commands, menus, this, scripts);
            case "SidePanelController" ->
                new SidePanelController(inspection.map(Inspection::answers), preferences, commands, discovery, this);
            case "MessagesController" -> new MessagesController(document.map(Document::jobs), notifications);
            case "BoardController" -> new BoardController(playback, view, editing, labels, preferences, commands);
            case "LabelLayerController" -> new LabelLayerController(labels, playback, view, cursor);
            case "HintController" -> new HintController(document, preferences);
            case "StatusController" ->
                new StatusController(playback, view, cursor, inspection.map(Inspection::settling), preferences);
            case "ToolbarController" -> new ToolbarController(playback, preferences);
            case "HistoryController" -> new HistoryController(playback);
            case "PromptController" ->
                new PromptController(
                        commands,
                        List.of(
                                new PlayPrompts(playback).byCommand(),
                                new EditPrompts(editing, playback).byCommand(),
                                new LabelPrompts(labels, cursor).byCommand()));
            case "SizeController" -> new SizeController(playback, boardEditor, notifications, commands);
            case "StateStripController" ->
                new StateStripController(playback, editing.map(Editing::drawTool), preferences);
            case "EditingLayerController" -> new EditingLayerController(playback, view, editing, preferences);
            case "SelectionBarController" -> new SelectionBarController(playback, editing, view, commands);
            case "NotesController" -> new NotesController(playback);
            case "ExplainLayerController" -> new ExplainLayerController(playback, view, cursor, preferences);
            case "ObjectLayerController" ->
                new ObjectLayerController(playback, view, editing.map(Editing::pasteTool), inspection, preferences);
            case "AnswersController" ->
                new AnswersController(inspection.map(Inspection::answers), playback, notifications);
            case "ObjectsController" ->
                new ObjectsController(
                        inspection.map(Inspection::census),
                        playback,
                        notifications,
                        preferences,
                        commands,
                        opener::openInNewTab,
                        workspace.clipboard()::copy);
            case "AnimationController" ->
                new AnimationController(document.map(Document::exporter), application, commands);
            case "TabStripController" -> new TabStripController(workspace);
            case "RecoveredBoardsController" -> new RecoveredBoardsController(workspace, application, commands);
            case "LibraryController" -> new LibraryController(workspace, application, commands);
            case "AddPatternController" -> new AddPatternController(document, commands, application);
            case "RuleController" -> new RuleController(playback, boardEditor, ruleChooser);
            case "DiscoverController" -> new DiscoverController(discovery, playback);
            case "FindController" ->
                new FindController(discovery.jobProperty(), new PatternSearch(workspace, application));
            case "SearchResultsController" -> new SearchResultsController(discovery, preferences, workspace);
            case "CourseController" -> new CourseController(workspace.tabs()::openExercise, application, commands);
            case "ExerciseBarController" ->
                new ExerciseBarController(
                        document.map(Document::practice), playback, workspace.tabs()::openExercise, commands);
            case "AnswerLayerController" -> new AnswerLayerController(document.map(Document::practice), playback, view);
            case "ScriptBarController" -> new ScriptBarController(scripts);
            case "HelpController" -> new HelpController();
            case "CommandListController" -> new CommandListController(menus.everyCommand(), commands);
            case "AboutController" -> new AboutController();
            default -> throw new IllegalStateException("there is no way to create " + type);
        };
    }
}
