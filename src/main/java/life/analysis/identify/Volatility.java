package life.analysis.identify;

import java.util.List;
import java.util.stream.IntStream;
import life.core.Board;

/**
 * How much of an oscillator changes. Both shares are of the cells that are alive in some phase.
 *
 * @param plain the share that changes at all: the rotor
 * @param strict the share that changes with the oscillator's full period, and not with a divisor of it
 */
public record Volatility(double plain, double strict) {

    /** From one period of an oscillator. */
    static Volatility of(List<Board> phases) {
        int period = phases.size();
        double cells = phases.stream().reduce(Board::union).orElseThrow().populationAsLong();
        Board rotor = notRepeatingAfter(1, phases);
        Board withFullPeriod = IntStream.rangeClosed(2, period)
                .filter(factor -> period % factor == 0 && isPrime(factor))
                .mapToObj(prime -> notRepeatingAfter(period / prime, phases))
                .reduce(rotor, Board::intersection);
        return new Volatility(rotor.populationAsLong() / cells, withFullPeriod.populationAsLong() / cells);
    }

    /** The cells that differ between some phase and the one so many generations later. */
    private static Board notRepeatingAfter(int generations, List<Board> phases) {
        return IntStream.range(0, phases.size())
                .mapToObj(phase -> phases.get(phase).xor(phases.get((phase + generations) % phases.size())))
                .reduce(Board::union)
                .orElseThrow();
    }

    private static boolean isPrime(int number) {
        return IntStream.range(2, number).noneMatch(divisor -> number % divisor == 0);
    }
}
