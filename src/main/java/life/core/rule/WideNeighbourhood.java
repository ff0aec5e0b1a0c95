package life.core.rule;

import java.util.regex.Matcher;
import life.core.error.RefusalException;

/**
 * The neighbourhood of a Larger than Life rule: a weight for each offset from the cell.
 *
 * @param shape its spelling after the N: one character, which {@code @} and {@code W} follow with hexadecimal digits
 * @param countsCentre whether the cell itself counts. Shape G adds that 1 to a weight of its own, and W ignores it.
 */
public record WideNeighbourhood(int radius, String shape, boolean countsCentre) {

    private static final int MAX_RANGE = 500;

    /** Golly's limit. A Gaussian count grows with the fourth power of the range. */
    private static final int MAX_GAUSSIAN_RANGE = 50;

    public WideNeighbourhood {
        int largest = shape.equals("G") ? MAX_GAUSSIAN_RANGE : shape.equals("L") ? MAX_RANGE / 2 : MAX_RANGE;
        if (radius < 1 || radius > largest) {
            throw new RefusalException("the range of this shape must be from 1 to " + largest);
        }
        Matcher parts = AutomatonNotation.match("[MNC2+X*#BDHA3GL]|([@W])(\\p{XDigit}+)[HL]?", shape)
                .orElseThrow(() -> new RefusalException("the shape after N must be one of MNC2+X*#BDHA3GL@W"));
        int area = (2 * radius + 1) * (2 * radius + 1);
        int digits = parts.group(2) == null ? 0 : parts.group(2).length();
        if (shape.startsWith("@") && digits != area / 4) {
            throw new RefusalException("at this range, @ takes " + area / 4 + " hexadecimal digits, not " + digits);
        }
        if (shape.startsWith("W") && digits != area && digits != 2 * area) {
            throw new RefusalException(
                    "at this range, W takes " + area + " or " + 2 * area + " hexadecimal digits, not " + digits);
        }
    }

    /** The largest offset, across or down, that can have a weight. */
    public int range() {
        return shape.equals("L") ? 2 * radius : radius;
    }

    /** Whether the cells are triangles. The neighbourhood of an odd cell is then upside down. */
    public boolean isTriangular() {
        return shape.endsWith("L");
    }

    boolean isHexagonal() {
        return shape.endsWith("H") || shape.equals("A") || shape.equals("3");
    }

    /** The weight of the cell at an offset within the {@link #range} of an even cell. */
    public int weight(int x, int y) {
        return switch (shape.charAt(0)) {
            case 'G' ->
                (radius + 1 - Math.abs(x)) * (radius + 1 - Math.abs(y)) + (countsCentre && x == 0 && y == 0 ? 1 : 0);
            case 'W' -> listedWeight(indexOf(x, y));
            default -> includes(x, y) ? 1 : 0;
        };
    }

    /** The sum of the positive weights. */
    public long totalWeight() {
        long total = 0;
        for (int y = -range(); y <= range(); y++) {
            for (int x = -range(); x <= range(); x++) {
                total += Math.max(0, weight(x, y));
            }
        }
        return total;
    }

    private boolean includes(int x, int y) {
        if (x == 0 && y == 0) {
            return countsCentre;
        }
        int across = Math.abs(x);
        int down = Math.abs(y);
        return switch (shape.charAt(0)) {
            case 'M' -> true;
            case 'N' -> across + down <= radius;
            case 'C' -> x * x + y * y <= radius * radius + radius;
            case '2' -> x * x + y * y <= radius * radius;
            case '+' -> x == 0 || y == 0;
            case 'X' -> across == down;
            case '*' -> x == 0 || y == 0 || across == down;
            case '#' -> across == 1 || down == 1;
            case 'B' -> (x + y) % 2 != 0;
            case 'D' -> (x + y) % 2 == 0;
            case 'H' -> Math.abs(x - y) <= radius;
            case 'A' -> x == 0 || y == 0 || x == y;
            case '3' -> (x == 0 && y < 0) || (y == 0 && x < 0) || (x == y && x > 0);
            case 'L' -> down <= radius && across <= (y >= 0 ? 2 * radius - y : 2 * radius + y + 1);
            default -> isListed(indexOf(x, y));
        };
    }

    /** The position of an offset in reading order. */
    private int indexOf(int x, int y) {
        return (y + radius) * (2 * radius + 1) + x + radius;
    }

    /** Shape @ has a bit for each offset but the centre, highest bit first. */
    private boolean isListed(int index) {
        int bit = index > indexOf(0, 0) ? index - 1 : index;
        return (digitAt(bit / 4) << bit % 4 & 8) != 0;
    }

    /** Shape W has one or two digits for each offset. The highest bit is a minus sign. */
    private int listedWeight(int index) {
        boolean twoDigits = shape.length() > 2 * (indexOf(radius, radius) + 1);
        int value = twoDigits ? 16 * digitAt(2 * index) + digitAt(2 * index + 1) : digitAt(index);
        int minusSign = twoDigits ? 0x80 : 0x8;
        return value < minusSign ? value : minusSign - value;
    }

    private int digitAt(int position) {
        return Character.digit(shape.charAt(1 + position), 16);
    }
}
