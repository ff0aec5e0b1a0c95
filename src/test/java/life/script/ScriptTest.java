package life.script;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import life.core.Board;
import life.core.Edges;
import life.core.Moment;
import life.core.Point;
import life.format.Pattern;
import life.store.AppDirectories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@Timeout(120)
class ScriptTest {

    private static final long ENGINE_BYTES = 64 << 20;

    @TempDir
    Path folder;

    private final Layers layers =
            new Layers(List.of(Layer.of(Pattern.of(Board.empty(Edges.INFINITE)), "untitled", Optional.empty())), 0);
    private Runnable onUpdate = () -> {};
    private final RecordingFrontEnd frontEnd = new RecordingFrontEnd() {
        @Override
        public void update(Layers shown) {
            onUpdate.run();
        }
    };

    @Test
    @NeedsPython
    void theModulesPassTheirOwnTests() throws IOException {
        Script.Result result = run(Files.readString(Path.of("src/test/resources/life/script/test_calls.py")));

        assertThat(result).as(frontEnd.everything()).isEqualTo(Script.Result.FINISHED);
        assertThat(frontEnd.everything()).containsPattern("Ran [1-9]\\d tests");
    }

    @ParameterizedTest
    @NeedsPython
    @ValueSource(strings = {"B3/S23", "B36/S23:T20,14", "345/2/4", "LifeHistory", "B013/S23"})
    void aScriptRunsTheBoardAsTheGameIsDefined(String rule) throws IOException {
        run("g.setrule('" + rule + "'); g.select([-9, -6, 12, 12]); g.randfill(50); g.run(7)");

        Moment start = layers.current().history().start();
        assertThat(start.board().isEmpty()).isFalse();
        assertThat(layers.current().now())
                .isEqualTo(Stream.iterate(start, Moment::next)
                        .skip(layers.current().now().generation())
                        .findFirst()
                        .orElseThrow());
        assertThat(layers.current().now().generation()).isEqualTo(7);
    }

    @ParameterizedTest
    @NeedsPython
    @CsvSource(
            delimiter = '|',
            value = {
                "g.setcell(0, 0, 7) | line 3: RuntimeError: setcell error: state value is out of range.",
                "1 / 0              | line 3: ZeroDivisionError: division by zero",
                "print 1            | line 3: SyntaxError: .*looks like a script for Python 2.*",
                "xrange(3)          | line 3: NameError: .*looks like a script for Python 2.*",
                "x = 10L            | line 3: SyntaxError: .*looks like a script for Python 2.*",
                "import os; os._exit(3) | Python ended unexpectedly, with status 3"
            })
    void aFailureNamesTheScriptsOwnLine(String line, String message) {
        assertThatThrownBy(() -> run("\n" + line))
                .isInstanceOf(IOException.class)
                .hasMessageMatching(message);
        assertThat(frontEnd.everything()).doesNotContain("run_script", "runpy", "_cells");
    }

    @Test
    @NeedsPython
    void cellsThatWereSetBeforeAFailureStay() {
        assertThatThrownBy(() -> run("g.setcell(3, 4, 1); 1 / 0")).isInstanceOf(IOException.class);

        assertThat(layers.current().now().board().occupiedCells()).containsExactly(new Point(3, 4));
    }

    @Test
    @NeedsPython
    void stoppingInterruptsTheNextCall() throws IOException {
        Script script = script("""
                try:
                    g.update()
                    g.putcells([0, 0, 1, 0, 2, 0])
                    g.run(1)
                except KeyboardInterrupt:
                    pass
                """);
        onUpdate = script::stop;

        assertThat(script.run(layers, ENGINE_BYTES)).isEqualTo(Script.Result.STOPPED);
        assertThat(layers.current().now().generation()).isZero();
        assertThat(Thread.interrupted()).isFalse();
    }

    @ParameterizedTest
    @NeedsPython
    @ValueSource(strings = {"pass", "g.getrect()"})
    void stoppingEndsAnEndlessLoopAndWhatItStarted(String body) throws IOException {
        Script script = script("""
                import subprocess, sys
                subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
                g.update()
                while True:\s""" + body);
        List<ProcessHandle> started = new ArrayList<>();
        onUpdate = () -> {
            ProcessHandle.current().descendants().forEach(started::add);
            script.stop();
        };

        assertThat(script.run(layers, ENGINE_BYTES)).isEqualTo(Script.Result.STOPPED);
        assertThat(started)
                .hasSizeGreaterThanOrEqualTo(2)
                .allSatisfy(process -> process.onExit().join());
    }

    @ParameterizedTest
    @NeedsPython
    @CsvSource(
            delimiter = '|',
            value = {
                "glider-collisions.py | : 4 blinkers",
                "gun-meets-eater.py   | an oscillator of period 30",
                "long-lived-soups.py  | settles after"
            })
    void theExamplesWork(String name, String expected) throws IOException {
        Script.Result result = new Script(ScriptFolders.find(name, folders().scripts()), folders(), frontEnd)
                .run(layers, ENGINE_BYTES);

        assertThat(result).isEqualTo(Script.Result.FINISHED);
        assertThat(frontEnd.everything()).contains(expected);
    }

    @Test
    void withoutPythonItSaysWhatToInstall() throws IOException {
        Path file = Files.writeString(folder.resolve("empty.py"), "");
        Script script = new Script(file, folders(), frontEnd, List.of("no-such-python"));

        assertThatThrownBy(() -> script.run(layers, ENGINE_BYTES)).hasMessageContainingAll("need Python 3", "install");
    }

    @Test
    void everyPythonFileIsUnpacked() throws IOException {
        Path resources = Path.of("src/main/resources/life/script");
        try (Stream<Path> files = Files.walk(resources)) {
            assertThat(files.filter(file -> file.toString().endsWith(".py")))
                    .containsExactlyInAnyOrderElementsOf(Stream.concat(
                                    ScriptFolders.MODULES.stream().map(resources.resolve("python")::resolve),
                                    ScriptFolders.EXAMPLES.stream().map(resources.resolve("examples")::resolve))
                            .toList());
        }
    }

    private Script.Result run(String source) throws IOException {
        return script(source).run(layers, ENGINE_BYTES);
    }

    private Script script(String source) throws IOException {
        String header = source.contains("import golly") ? "" : "import golly as g\n";
        return new Script(Files.writeString(folder.resolve("a script.py"), header + source), folders(), frontEnd);
    }

    private AppDirectories folders() {
        return new AppDirectories(folder.resolve("settings"), folder.resolve("recovery"), folder.resolve("patterns"));
    }
}
