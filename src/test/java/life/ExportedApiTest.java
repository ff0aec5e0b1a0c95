package life;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleDescriptor.Exports;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Programs written against the last release must keep working. docs/building.md says how to renew the description. */
class ExportedApiTest {

    private static final Path RELEASED = Path.of("src/test/resources/life/released-api.sig");
    private static final Path CURRENT = Path.of("target/current-api.sig");

    private static final String BOARD_NEXT = "meth public life.core.Board next()";

    @TempDir
    Path folder;

    @Test
    void isCompatibleWithTheLastRelease() {
        assertThat(ExportedApi.incompatibilitiesWith(RELEASED)).isEmpty();
    }

    @Test
    void theCheckedPackagesAreTheOnesThatTheModuleExports() {
        ModuleDescriptor module =
                ModuleFinder.of(ExportedApi.CLASSES).find("life").orElseThrow().descriptor();

        assertThat(module.exports())
                .filteredOn(exported -> !exported.isQualified())
                .extracting(Exports::source)
                .containsExactlyInAnyOrderElementsOf(ExportedApi.PACKAGES);
    }

    /** The file that this writes becomes the released description at the next release. */
    @Test
    void isCompatibleWithItsOwnDescription() throws IOException {
        ExportedApi.describe(CURRENT);

        assertThat(CURRENT).content().contains(BOARD_NEXT);
        assertThat(ExportedApi.incompatibilitiesWith(CURRENT)).isEmpty();
    }

    @Test
    void reportsARemovedMethod() throws IOException {
        assertThat(compareWithEditedRelease(BOARD_NEXT, BOARD_NEXT + "\nmeth public life.core.Board previous()"))
                .hasValueSatisfying(report -> assertThat(report).contains("Board.previous()"));
    }

    @Test
    void reportsAChangedReturnType() throws IOException {
        assertThat(compareWithEditedRelease(BOARD_NEXT, "meth public java.lang.Object next()"))
                .hasValueSatisfying(report -> assertThat(report).contains("Board.next()"));
    }

    @Test
    void reportsANewAbstractMethodInAnInterface() throws IOException {
        String advance = "meth public abstract life.core.Moment advance(life.core.Moment,long,life.engine.Watcher)\n";

        assertThat(compareWithEditedRelease(advance, ""))
                .hasValueSatisfying(report -> assertThat(report).contains("Engine.advance("));
    }

    @Test
    void acceptsNewMethodsThatAreConcreteDefaultOrStatic() throws IOException {
        assertThat(compareWithEditedRelease(BOARD_NEXT + "\n", "")).isEmpty();
        assertThat(compareWithEditedRelease("meth public life.core.Moment advance(life.core.Moment,long)\n", ""))
                .isEmpty();
        assertThat(compareWithEditedRelease("meth public static life.engine.Engine tiles()\n", ""))
                .isEmpty();
    }

    /** Simulates a change to the API by making the opposite change to a copy of the released description. */
    private Optional<String> compareWithEditedRelease(String text, String replacement) throws IOException {
        String released = String.join("\n", Files.readAllLines(RELEASED));
        assertThat(released).contains(text);
        Path edited = Files.writeString(folder.resolve("edited.sig"), released.replace(text, replacement));
        return ExportedApi.incompatibilitiesWith(edited);
    }
}
