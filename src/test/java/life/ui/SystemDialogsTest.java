package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import life.io.OperatingSystem;
import life.ui.common.Dialogs.FileType;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SystemDialogsTest {

    private static final List<FileType> TYPES = Stream.of("rle", "mc", "cells", "lif", "rle.gz", "mc.gz")
            .map(SystemDialogsTest::type)
            .toList();

    @ParameterizedTest
    @CsvSource({
        "gun, rle, gun.rle",
        "gun, mc.gz, gun.mc.gz",
        "gun v1.2, rle, gun v1.2.rle",
        "gun.rle, rle, gun.rle",
        "GUN.RLE, rle, GUN.RLE",
        "gun.rle, mc, gun.mc",
        "gun.rle, rle.gz, gun.rle.gz",
        "gun.rle, mc.gz, gun.mc.gz",
        "gun.cells, rle, gun.cells",
        "gun.mc.gz, rle, gun.mc.gz",
        "gun.rle.gz, rle, gun.rle.gz",
        "gun.cells.gz, mc.gz, gun.cells.gz",
        "gun.gz, rle.gz, gun.rle.gz",
        "gun.gz, mc.gz, gun.mc.gz",
        "gun.gz, rle, gun.rle.gz",
        "gun.rle.gz, mc.gz, gun.mc.gz",
        "gun.mc.gz, mc.gz, gun.mc.gz"
    })
    void theNameFromASaveChooserGetsACompleteEnding(String returned, String chosenType, String expected) {
        assertThat(SystemDialogs.withEnding(returned, TYPES, type(chosenType))).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({"MAC, *.*", "WINDOWS, *.*", "LINUX, *"})
    void allFilesUsesTheWildcardOfTheSystem(OperatingSystem system, String wildcard) {
        assertThat(SystemDialogs.openFilters(system).get(1).getExtensions()).containsExactly(wildcard);
    }

    @Test
    void theLinuxChooserListsUpperCaseEndings() {
        assertThat(SystemDialogs.openFilters(OperatingSystem.LINUX).get(0).getExtensions())
                .contains("*.lif", "*.LIF");
    }

    private static FileType type(String ending) {
        return new FileType(ending, ending);
    }
}
