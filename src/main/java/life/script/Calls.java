package life.script;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import life.analysis.Analysis;
import life.analysis.simulation.Simulator;
import life.concurrent.CancellationToken;
import life.core.Board;
import life.core.Box;
import life.core.Moment;
import life.core.Orientation;
import life.core.Point;
import life.core.error.RefusalException;
import life.engine.Engine;
import life.format.Description;
import life.format.Format;
import life.format.Pattern;
import life.format.PatternReader;
import life.format.PatternWriter;
import life.format.Reading;
import life.format.rule.RuleFiles;
import life.game.BoardEdits;
import life.game.piece.FloatingSelection;
import life.library.Library;
import life.library.LibraryEntry;
import life.library.files.PatternFiles;
import life.text.Failures;
import org.apache.commons.io.function.IOConsumer;
import org.apache.commons.io.function.IOFunction;

/**
 * The table of what the Python modules can ask of Life. They build Golly's calls from these, and check the arguments
 * first. A result is anything that Gson writes without reflection. Interrupting the thread ends a long call.
 */
final class Calls {

    private static final Box ONE_CELL = new Box(0, 0, 1, 1);

    private final Map<String, IOFunction<Request, Object>> table = new HashMap<>();
    private final Layers layers;
    private final FrontEnd frontEnd;
    private final PatternReader reader;
    private final Engine engine;

    Calls(Layers layers, FrontEnd frontEnd, PatternReader reader, Engine engine) {
        this.layers = layers;
        this.frontEnd = frontEnd;
        this.reader = reader;
        this.engine = engine;
        defineCells();
        defineSelection();
        defineRunning();
        defineFiles();
        defineLayers();
        defineFrontEnd();
        defineLifeModule();
    }

    Object answer(Request request) throws IOException {
        return Objects.requireNonNull(table.get(request.name()), request.name()).apply(request);
    }

    /** What goes with every reply, so that Python can check cells and answer the commonest questions by itself. */
    List<Object> status() {
        Box grid = board().edges().box();
        return List.of(
                layers.index(),
                board().population(),
                layer().now().generation(),
                board().automaton().states(),
                grid.x(),
                grid.y(),
                grid.right(),
                grid.bottom());
    }

    private void defineCells() {
        action("setcells", call -> layer().edit(CellLists.writtenOn(board(), call.text(0))));
        action("putcells", call -> layer().edit(board().union(cells(call, 0))));
        query("getcells", call -> CellLists.of(board().cropped(call.box(0))));
        query("getstates", call -> CellLists.statesIn(board(), call.box(0)));
        query("hash", call -> CellLists.hash(board(), call.box(0)));
        query("getrect", call -> rectangle(board().bounds()));
        query(
                "getsize",
                call -> List.of(board().edges().width(), board().edges().height()));
        query("getrule", call -> RuleFiles.rulestringOf(board()));
        action(
                "setrule",
                call -> layer().setRule(reader.withRule(call.text(0))
                        .readEmpty()
                        .pattern()
                        .board()));
    }

    private void defineSelection() {
        action("select", call -> layer().select(Optional.of(call.box(0))));
        action("deselect", call -> layer().select(Optional.empty()));
        query("getselrect", call -> rectangle(layer().selection()));
        query("getselbounds", call -> rectangle(board().cropped(selection()).bounds()));
        action(
                "clear",
                call -> layer().edit(call.flag(0) ? board().erased(selection()) : board().cropped(selection())));
        action("copy", call -> frontEnd.setClipboard(PatternWriter.toClipboardText(board(), selection())));
        query("getclip", call -> clipboardPattern());
        action("randfill", call -> layer().edit(BoardEdits.withSoup(board(), selection(), call.real(0))));
        action("turn", call -> SelectionEdits.turn(layer(), Orientation.valueOf(call.text(0))));
        action(
                "advance",
                call -> SelectionEdits.advance(layer(), call.flag(0), call.integer(1), now -> advance(now, 1)));
    }

    private void defineRunning() {
        action("run", call -> layer().run(now -> advance(now, call.integer(0))));
        query(
                "evolve",
                call -> CellLists.of(
                        advance(new Moment(cells(call, 0), 0), call.integer(1)).board()));
        action("reset", call -> layer().reset());
        action("setgen", call -> layer().setGeneration(call.integer(0)));
    }

    private void defineFiles() {
        action("new", call -> {
            layer().clear();
            layer().rename(call.text(0));
        });
        action("open", call -> {
            layer().replace(read(call.path(0)), Optional.of(call.path(0)));
            layer().rename(String.valueOf(call.path(0).getFileName()));
        });
        query("load", call -> cellsAtOrigin(read(call.path(0)).board()));
        action(
                "save",
                call -> PatternWriter.write(
                        layer().pattern(), Format.valueOf(call.text(1)), call.flag(2), call.path(0)));
        action("store", call -> PatternWriter.write(Pattern.of(cells(call, 1)), Format.RLE, false, call.path(0)));
        query("getpath", call -> layer().file().map(Path::toString).orElse(""));
        query("getinfo", call -> {
            Description notes = layer().pattern().description();
            return List.of(notes.name(), notes.author(), notes.comments());
        });
    }

    private void defineLayers() {
        query("addlayer", call -> layers.add(layer().emptyCopy()));
        query("duplicate", call -> layers.add(layer().duplicate()));
        query("clone", call -> layers.add(layer()));
        action("dellayer", call -> layers.deleteCurrent());
        action("movelayer", call -> layers.move(call.integer(0), call.integer(1)));
        action("setlayer", call -> layers.choose(call.integer(0)));
        query("numlayers", call -> layers.all().size());
        query("maxlayers", call -> layers.limit());
        query("getname", call -> layers.get(call.integer(0)).name());
        action("setname", call -> layers.get(call.integer(0)).rename(call.text(1)));
        query("getview", call -> {
            LayerView view = layer().view();
            return List.of(view.centre().x(), view.centre().y(), view.scale(), view.width(), view.height());
        });
        action("setview", call -> {
            LayerView view = layer().view();
            Point centre = new Point(call.integer(0), call.integer(1));
            layer().setView(new LayerView(centre, call.real(2), view.width(), view.height()));
        });
    }

    private void defineFrontEnd() {
        action("print", call -> frontEnd.print(call.text(0)));
        action("show", call -> frontEnd.show(call.text(0), call.flag(1)));
        action("update", call -> frontEnd.update(layers));
        query(
                "asktext",
                call -> frontEnd.askText(call.text(0), call.text(1)).stream().toList());
        query("askchoice", call -> frontEnd.askChoice(call.text(0), call.texts(1)));
        query(
                "askfile",
                call -> frontEnd.askFile(
                                FrontEnd.FileKind.valueOf(call.text(0)), call.text(1), call.path(2), call.text(3))
                        .map(Path::toString)
                        .orElse(""));
        query("getclipstr", call -> frontEnd.clipboard());
        action("setclipstr", call -> frontEnd.setClipboard(call.text(0)));
        query("getevent", call -> frontEnd.nextEvent(call.flag(0)).orElse(""));
        query(
                "getxy",
                call -> frontEnd.pointer()
                        .map(cell -> cell.x() + " " + cell.y())
                        .orElse(""));
    }

    private void defineLifeModule() {
        query("identify", call -> AnalysisCalls.identify(analysis(call.integer(1)), subject(call)));
        query("census", call -> AnalysisCalls.census(analysis(call.integer(1)), subject(call)));
        query("find", call -> FindCall.answer(call, subject(call)));
        query("pattern", call -> cellsAtOrigin(AnalysisCalls.pattern(call.text(0))));
        query(
                "patterns",
                call -> Library.search(call.text(0)).stream()
                        .map(LibraryEntry::name)
                        .toList());
    }

    private void query(String name, IOFunction<Request, Object> answer) {
        table.put(name, answer);
    }

    private void action(String name, IOConsumer<Request> effect) {
        query(name, call -> {
            effect.accept(call);
            return true;
        });
    }

    private Layer layer() {
        return layers.current();
    }

    private Board board() {
        return layer().board();
    }

    private Box selection() {
        return layer().requireSelection();
    }

    private Board cells(Request call, int index) {
        return CellLists.toBoard(call.text(index), layer().emptyBoard());
    }

    /** What a call of the {@code life} module is about: the cells that it lists, or else the current layer. */
    private Moment subject(Request call) {
        return call.isNull(0) ? layer().now() : new Moment(cells(call, 0), 0);
    }

    private Moment advance(Moment start, long generations) {
        return new Simulator(engine, CancellationToken.threadInterrupt()).after(start, generations);
    }

    private Analysis analysis(long limit) {
        return new Analysis(engine).withLimit(limit);
    }

    private Pattern read(Path file) throws IOException {
        Reading reading = Failures.naming(file, () -> PatternFiles.read(file, reader));
        reading.notices().forEach(notice -> frontEnd.printError(file.getFileName() + ": " + notice + "\n"));
        return reading.pattern();
    }

    /** Its width, its height and its cells. The size includes any empty margins that an RLE's header states. */
    private List<Object> clipboardPattern() throws IOException {
        String text = frontEnd.clipboard();
        RefusalException.require(!text.isBlank(), "no pattern in clipboard");
        Reading reading = reader.parse(text);
        Board board = reading.pattern().board();
        Box frame = reading.frame().or(board::bounds).orElse(ONE_CELL);
        return List.of(frame.width(), frame.height(), cellsFromCorner(board, frame));
    }

    private static String cellsAtOrigin(Board board) throws IOException {
        return cellsFromCorner(board, board.bounds().orElse(ONE_CELL));
    }

    private static String cellsFromCorner(Board board, Box frame) throws IOException {
        return CellLists.of(FloatingSelection.of(board, frame).cells().translated(-frame.x(), -frame.y()));
    }

    private static List<Long> rectangle(Optional<Box> area) {
        return area.map(box -> List.of(box.x(), box.y(), box.width(), box.height()))
                .orElse(List.of());
    }
}
