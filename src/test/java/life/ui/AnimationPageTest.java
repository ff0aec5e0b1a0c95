package life.ui;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import life.export.GifFrames;
import life.library.Library;
import org.junit.jupiter.api.Test;

class AnimationPageTest extends WindowDriver {

    @Test
    void aGunIsOfferedAsOnePeriodAndATypedLengthIsCheckedAndExported() throws IOException {
        show(Library.find("Gosper glider gun").orElseThrow().pattern().board());
        menu("_File", "Export", "Animation (GIF)…");
        ImageView preview = lookup("#animation #picture").query();
        Set<Image> pictures = new HashSet<>();
        await("a moving preview", () -> pictures.add(preview.getImage()) && pictures.size() == 4);
        assertThat(textOf("#length")).isEqualTo("30");

        enter("#length", "0");
        assertThat(textOf("#animation #outcome")).contains("from 1 to 10,000");
        shortcut(KeyCode.A);
        typeText("7");
        await("the preview", () -> !lookup("#exportAnimation").query().isDisabled());
        Path file = folder.resolve("gun.gif");
        dialogs.files.add(file);
        click("#exportAnimation");
        assertThat(GifFrames.frames(file)).hasSize(7);
        assertThat(lookup("#animation").tryQuery()).isEmpty();
    }
}
