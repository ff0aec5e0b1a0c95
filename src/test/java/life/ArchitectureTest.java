package life;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.target;
import static com.tngtech.archunit.core.domain.JavaAccess.Predicates.targetOwner;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.nameMatching;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import life.core.Board;
import life.game.Game;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;

/** Holds the packages to their places. There are no exemptions: change the table rather than duplicate code. */
class ArchitectureTest {

    /** Each package with its sub-packages, and the others that it may use. */
    private static final List<Layer> LAYERS = List.of(
            Layer.of("core", ""),
            Layer.of("concurrent", "core"),
            Layer.of("text", "core io"),
            Layer.of("io", "core concurrent"),
            Layer.of("engine", "core concurrent"),
            Layer.of("render", "core"),
            Layer.of("format", "core concurrent text io"),
            Layer.of("library", "core concurrent text io format"),
            Layer.of("store", "core concurrent text io format game search"),
            Layer.of("analysis", "core concurrent text io engine format library"),
            Layer.of("export", "core concurrent text io engine render analysis"),
            Layer.of("game", "core concurrent text io engine render format library analysis export"),
            Layer.of("search", "core concurrent text io engine format library analysis"),
            Layer.of("find", "core concurrent text engine format analysis"),
            Layer.of("learn", "core concurrent text library analysis"),
            Layer.of("script", "core concurrent text io engine format library store analysis game find"),
            Layer.of(
                    "ui",
                    "core concurrent text io render format library store analysis export game search find learn script"),
            Layer.of(
                    "cli",
                    "core concurrent text io engine render format library store analysis export search find script"));

    private static final JavaClasses CODE = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("life");

    private record Layer(String name, List<String> uses) {

        static Layer of(String name, String uses) {
            return new Layer(
                    name,
                    Pattern.compile(" ")
                            .splitAsStream(uses)
                            .filter(used -> !used.isEmpty())
                            .toList());
        }

        String packages() {
            return "life." + name + "..";
        }

        String[] allowedPackages() {
            return Stream.concat(Stream.of(name), uses.stream())
                    .map(used -> "life." + used + "..")
                    .toArray(String[]::new);
        }
    }

    @ParameterizedTest
    @FieldSource("LAYERS")
    void aLayerUsesOnlyWhatTheTableAllows(Layer layer) {
        noClasses()
                .that()
                .resideInAPackage(layer.packages())
                .should()
                .dependOnClassesThat(resideInAnyPackage("life..").and(not(resideInAnyPackage(layer.allowedPackages()))))
                .check(CODE);
    }

    @Test
    void theGamePlaysThroughTheKata() {
        assertThat(callsFrom(Game.class, "stepOnce")).contains("Board.next");
        assertThat(callsFrom(Board.class, "next")).contains("MooreNeighbourhood.of", "Cell.prognosis");
    }

    private static Stream<String> callsFrom(Class<?> owner, String method) {
        return CODE.get(owner).getMethod(method).getMethodCallsFromSelf().stream()
                .map(call -> call.getTargetOwner().getSimpleName() + "." + call.getName());
    }

    @Test
    void theTableCoversAllButTheLauncher() {
        classes()
                .that()
                .resideOutsideOfPackage("life")
                .should()
                .resideInAnyPackage(LAYERS.stream().map(Layer::packages).toArray(String[]::new))
                .check(CODE);
    }

    @Test
    void noPackagesFormACycleOutsideTheCore() {
        // The core's packages are one unit: a board has a rule, and Conway's rule is defined by Cell.prognosis.
        slices().matching("life.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(resideInAnyPackage("life.core.."), resideInAnyPackage("life.core.."))
                .check(CODE);
    }

    @Test
    void theCoreIsPure() {
        classes()
                .that()
                .resideInAPackage("life.core..")
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage(
                        "life.core..",
                        "java.lang",
                        "java.lang.invoke",
                        "java.math",
                        "java.util",
                        "java.util.function",
                        "java.util.random",
                        "java.util.regex",
                        "java.util.stream",
                        "org.jspecify..")
                .check(CODE);
        noClasses()
                .that()
                .resideInAPackage("life.core..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Runtime.class, ProcessBuilder.class)
                .orShould()
                .accessTargetWhere(
                        targetOwner(type(System.class)).and(not(target(nameMatching("arraycopy|identityHashCode")))))
                .check(CODE);
    }

    @Test
    void noStrictParserDependsOnGuessing() {
        String guessing = "life\\.format\\."
                + "(TypedTextReader|PatternSplitter|LineClassifier|GridParser|GridStyle|CellMarks|CoordinateListParser|NestedListParser).*";
        noClasses()
                .that()
                .resideInAPackage("life.format")
                .and()
                .doNotHaveSimpleName("PatternReader")
                .and()
                .haveNameNotMatching(guessing)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(guessing)
                .check(CODE);
    }

    @Test
    void theQuadtreeIsConfined() {
        noClasses()
                .that()
                .resideOutsideOfPackages("life.core..", "life.engine..", "life.format.quadtree")
                .and()
                .haveNameNotMatching("life\\.render\\.(Painter|CellPainter|DensityPainter).*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("life.core.tree")
                .orShould()
                .callMethodWhere(target(nameMatching("planes|withPlanes")))
                .check(CODE);
    }

    @Test
    void onlyTheWindowUsesJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackage("life.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "atlantafx..", "org.kordamp..")
                .check(CODE);
    }

    @Test
    void onlyTheCommandsUsePicocli() {
        noClasses()
                .that()
                .resideOutsideOfPackage("life.cli..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("picocli..")
                .check(CODE);
    }

    @Test
    void noTwoClassesShareAName() {
        assertThat(CODE.stream().map(JavaClass::getSimpleName).filter(name -> !name.matches("|package-info")))
                .doesNotHaveDuplicates();
    }

    @Test
    void staticFieldsAreFinal() {
        fields().that().areStatic().should().beFinal().check(CODE);
    }

    @Test
    void onlyTheLibraryPackagesAreExported() throws URISyntaxException {
        Path classes = Path.of(
                Main.class.getProtectionDomain().getCodeSource().getLocation().toURI());
        ModuleDescriptor module =
                ModuleFinder.of(classes).find("life").orElseThrow().descriptor();
        assertThat(module.exports())
                .filteredOn(export -> !export.isQualified())
                .extracting(ModuleDescriptor.Exports::source)
                .containsExactlyInAnyOrder(
                        "life.analysis",
                        "life.core",
                        "life.core.rule",
                        "life.core.tools",
                        "life.engine",
                        "life.find",
                        "life.format");
        assertThat(module.isOpen()).isFalse();
        assertThat(module.opens()).allMatch(ModuleDescriptor.Opens::isQualified);
    }
}
