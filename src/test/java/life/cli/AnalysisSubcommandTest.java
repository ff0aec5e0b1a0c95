package life.cli;

import static life.cli.CommandResult.printing;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class AnalysisSubcommandTest {

    private static final String PI_HEPTOMINO = "3o$obo$obo!";

    @Test
    void anApgcodeInTheTextCarriesItsRule() {
        assertThat(CommandResult.of("identify", "xq5_27/b37s2-i34q").out()).contains("(xq5_27/b37s2-i34q)");
        assertThat(CommandResult.of("census", "Block", "--rule", "HighLife").out())
                .contains("xs4_33/b36s23");
    }

    @Test
    void identifiesASpaceship() {
        assertThat(CommandResult.of("identify", "-", "--json")).isEqualTo(printing("""
                {"file":"-","kind":"spaceship","period":4,"dx":1,"dy":1,"apgcode":"xq4_153","name":"Glider",\
                "settled":0,"finalPeriod":4,"minPopulation":5,"maxPopulation":5,"boxWidth":3,"boxHeight":3,\
                "mod":2,"heat":4.0,\
                "lifeLikeRules":{"min":"B3/S23","max":"B3678/S0235678"},\
                "isotropicRules":{"min":"B3aijn/S2ae3jnr","max":"B2ikn34-r5-n678/S0234-k5678"}}
                """));
        assertThat(CommandResult.of("identify", "-").out())
                .startsWith("-: Glider")
                .contains("c/4 diagonal");
    }

    @Test
    void eachTakesEveryPatternOfAPost() {
        String post = "[code]2o$2o![/code]Broken:[code]x = 1, y = 1\nC![/code]A blinker:[code]x = 3, y = 1\n3o![/code]";

        assertThat(CommandResult.given(post, "identify", "-", "--each", "--json")
                        .out()
                        .lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"pattern\":1", "xs4_33"),
                        line -> assertThat(line).contains("\"pattern\":2", "\"error\""),
                        line -> assertThat(line).contains("\"pattern\":3", "xp2_7"));
        assertThat(CommandResult.given(post, "census", "-", "--each").out()).contains("-, pattern 3: settled", "xp2_7");
        assertThat(CommandResult.given(post, "census", "-").out())
                .contains("xs4_33")
                .doesNotContain("xp2_7");
        assertThat(CommandResult.given(post, "census", "-").err()).contains("first pattern of 3", "--each");
        assertThat(CommandResult.given(post, "run", "-", "-g", 1).err())
                .contains("first pattern of 3")
                .doesNotContain("--each");
    }

    @Test
    void whatDoesNotRepeatHasNoPeriod() {
        assertThat(CommandResult.given(PI_HEPTOMINO, "identify", "-", "--json")).isEqualTo(printing("""
                {"file":"-","kind":"settles","period":null,"dx":null,"dy":null,"apgcode":null,"name":null,\
                "settled":173,"finalPeriod":2}
                """));
        assertThat(CommandResult.given(PI_HEPTOMINO, "identify", "-", "--json", "--limit", "50")
                        .out())
                .contains("unknown");
    }

    @Test
    void saysWhichPeriodAPatternEndsWith() {
        assertThat(CommandResult.given("10o!", "identify", "-"))
                .isEqualTo(printing("-: Settles at generation 2, and ends with period 15\n"));
        assertThat(CommandResult.of("identify", "Diehard", "--json").out())
                .contains("\"settled\":130,\"finalPeriod\":1}");
        assertThat(CommandResult.of("identify", "Diehard", "--json", "--limit", 9)
                        .out())
                .contains("\"settled\":null,\"finalPeriod\":null}");
    }

    @Test
    void aGunKeepsItsKindAndGetsAGrowthField() {
        String growth = """
                "growthCheckedTo":2000,\
                "growth":[{"apgcode":"yl30_1_5_74055a5f5e513fd2e62fb8d6117d3f03","name":"Gosper glider gun","type":"gun",\
                "period":30,"dx":0,"dy":0,"emits":[{"apgcode":"xq4_153","name":"Glider","count":1}]}]}""";
        assertThat(CommandResult.of("identify", "Gosper gun", "--json", "--limit", "2000")
                        .out())
                .contains("\"kind\":\"unknown\",\"period\":null", growth);
        assertThat(CommandResult.of("census", "Gosper gun", "--json", "--limit", "2000")
                        .out())
                .contains("\"settled\":null,\"population\":null,\"objects\":[]," + growth);
    }

    @Test
    void detailsAddTheMeasurementsToTheText() {
        assertThat(CommandResult.of("identify", "Blinker", "--details").out())
                .contains("(heat): 4\n", "(volatility): 0.8\n", "Life-like rules from B3/S2 to B345678/S02345678\n");
    }

    @Test
    void countsTheAsh() {
        assertThat(CommandResult.given(PI_HEPTOMINO, "census", "-", "--json").out())
                .startsWith("{\"file\":\"-\",\"settled\":173,\"population\":55,\"objects\":[")
                .contains("{\"apgcode\":\"xs4_33\",\"name\":\"Block\",\"count\":6}");
        assertThat(CommandResult.given(PI_HEPTOMINO, "census", "-")).isEqualTo(printing("""
                -: settled at generation 173, population 55
                       6  Block                    xs4_33
                       5  Blinker                  xp2_7
                       2  Pond                     xs8_6996
                """));
    }

    @Test
    void aRuleOptionReplacesTheRuleOfTheFile() {
        assertThat(CommandResult.given("3o!", "identify", "-", "--rule", "B/S012"))
                .isEqualTo(printing("-: A still life (xs3_7/bs012)\n"));
        assertThat(CommandResult.of("census", "-", "--rule", "B3/S23:P8,8").out())
                .contains("population 4", "1  Block");
        assertThat(CommandResult.of("census", "-", "--rule", "B9/S").status()).isEqualTo(2);
    }

    @Test
    void acceptsPatternsAtTheCoordinateAndGenerationLimits() {
        String far = "#CXRLE Pos=4611686018427387901,4611686018427387901 Gen=999999999999999999\nx = 3, y = 3\n"
                + PI_HEPTOMINO;
        assertThat(CommandResult.given(far, "identify", "-"))
                .isEqualTo(printing("-: Settles at generation 1,000,000,000,000,000,172, and ends with period 2\n"));
        assertThat(CommandResult.given(far, "census", "-", "--json").out())
                .contains("\"settled\":1000000000000000172,\"population\":55");
    }

    @Test
    void namesTheCoordinateLimitWhenAPatternIsTooWideToRun() {
        String blinkersAtBothLimits =
                "#Life 1.06\nX 0\nX 1\nX 2\n-X 0\n-X 1\n-X 2\n".replace("X", "4611686018427387903");
        assertThat(CommandResult.given(blinkersAtBothLimits, "identify", "-").err())
                .contains("coordinate limit");
        assertThat(CommandResult.given(blinkersAtBothLimits, "census", "-").out())
                .contains("coordinate limit")
                .doesNotContain("too large");
    }

    @Test
    void theLimitCountsFromTheFilesGeneration() {
        String later = "#CXRLE Gen=1000\nx = 3, y = 3\n" + PI_HEPTOMINO;
        assertThat(CommandResult.given(later, "census", "-", "--limit", "173").out())
                .contains("settled at generation 1,173");
        assertThat(CommandResult.given(later, "census", "-", "--limit", "172", "--json"))
                .isEqualTo(printing("""
                {"file":"-","settled":null,"population":null,"objects":[]}
                """));
    }
}
