package life.text;

import java.math.BigInteger;

/** Speeds as Life users write them: {@code c/4 diagonal}, {@code 2c/5 orthogonal}, {@code (2,1)c/6 oblique}. */
public final class Speeds {

    private Speeds() {}

    /** The speed of something that moves by (dx, dy) in a period, in lowest terms. */
    public static String of(long period, long dx, long dy) {
        long common = BigInteger.valueOf(period)
                .gcd(BigInteger.valueOf(dx))
                .gcd(BigInteger.valueOf(dy))
                .longValue();
        long along = Math.max(Math.abs(dx), Math.abs(dy)) / common;
        long across = Math.min(Math.abs(dx), Math.abs(dy)) / common;
        String light = period == common ? "c" : "c/" + period / common;
        if (across != 0 && across != along) {
            return "(" + along + "," + across + ")" + light + " oblique";
        }
        return (along == 1 ? light : along + light) + (across == 0 ? " orthogonal" : " diagonal");
    }
}
