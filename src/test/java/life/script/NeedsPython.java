package life.script;

import java.io.IOException;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.EnabledIf;

/** Skips tests on a machine without Python. With {@code -Dpython.required}, as in CI, they run and fail instead. */
@Retention(RetentionPolicy.RUNTIME)
@EnabledIf("life.script.NeedsPython$Condition#holds")
public @interface NeedsPython {

    final class Condition {

        private Condition() {}

        static boolean holds() {
            return Boolean.getBoolean("python.required")
                    || Script.INTERPRETERS.stream().anyMatch(Condition::runs);
        }

        private static boolean runs(String interpreter) {
            try {
                return new ProcessBuilder(interpreter, "-c", "pass")
                                .start()
                                .onExit()
                                .join()
                                .exitValue()
                        == 0;
            } catch (IOException missing) {
                return false;
            }
        }
    }
}
