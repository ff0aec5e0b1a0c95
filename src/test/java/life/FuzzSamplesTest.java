package life;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.code_intelligence.jazzer.junit.FuzzTest;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/**
 * Replays the {@code samples()} of every {@code *Fuzz} class through its fuzz target. It calls the targets directly,
 * because running them under Jazzer would instrument the classes that all other tests use.
 */
class FuzzSamplesTest {

    @TestFactory
    Stream<DynamicTest> replaysEverySample() {
        List<Class<?>> classes =
                ReflectionSupport.findAllClassesInPackage("life", type -> true, name -> name.endsWith("Fuzz"));

        assertThat(classes).hasSizeGreaterThanOrEqualTo(4);
        return classes.stream().flatMap(FuzzSamplesTest::replays);
    }

    private static Stream<DynamicTest> replays(Class<?> type) {
        Method target = AnnotationSupport.findAnnotatedMethods(type, FuzzTest.class, HierarchyTraversalMode.TOP_DOWN)
                .get(0);
        Stream<?> samples = (Stream<?>) ReflectionSupport.invokeMethod(
                ReflectionSupport.findMethod(type, "samples").orElseThrow(), null);
        return samples.map(sample -> dynamicTest(
                type.getSimpleName(),
                () -> ReflectionSupport.invokeMethod(target, ReflectionSupport.newInstance(type), sample)));
    }
}
