package life.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.provider.MethodSource;

/** Any bytes give settings that can be used, and that are the same after being saved over those bytes. */
class SettingsFuzz {

    static Stream<byte[]> samples() throws IOException {
        return Stream.of(
                SettingsText.parse(new byte[0]).with(Settings.DEFAULT).toBytes(),
                "dark=true\nrate=max\nrecent.1=/a/caf\\u00e9.rle\nrecent.2=/b c.mc\nlater:key\\\n".getBytes(UTF_8));
    }

    @MethodSource("samples")
    @FuzzTest(maxDuration = "5m")
    void givesUsableSettings(byte[] bytes) throws IOException {
        Settings settings = parse(bytes);

        assertThat(settings.windowWidth()).isPositive().isFinite();
        assertThat(settings.windowHeight()).isPositive().isFinite();
        assertThat(settings.rate()).isNotNaN().isGreaterThanOrEqualTo(1);
        assertThat(settings.density()).isCloseTo(0.5, within(0.5));
        assertThat(settings.recentFiles()).allMatch(Path::isAbsolute);
        assertThat(parse(SettingsText.parse(bytes).with(settings).toBytes())).isEqualTo(settings);
    }

    private static Settings parse(byte[] content) {
        return SettingsText.parse(content).settings();
    }
}
