package life.learn;

/**
 * What a check says about an attempt.
 *
 * @param generations how long the attempt must run before the board shows what the words say; 0 if it is not ready to run
 */
public record Verdict(boolean solved, long generations, String words) {
    static Verdict notReady(String words) {
        return new Verdict(false, 0, words);
    }

    static Verdict failure(long generations, String words) {
        return new Verdict(false, generations, words);
    }

    static Verdict success(long generations, String words) {
        return new Verdict(true, generations, words);
    }
}
