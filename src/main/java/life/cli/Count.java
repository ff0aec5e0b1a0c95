package life.cli;

import life.text.Counts;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** An option's value from 0 to 10^18, in any spelling that {@link Counts} reads. */
class Count implements ITypeConverter<Long> {

    @Override
    public Long convert(String text) {
        try {
            return Counts.parse(text);
        } catch (IllegalArgumentException e) {
            throw new TypeConversionException(e.getMessage());
        }
    }

    /** The same, from 1. */
    static final class Positive extends Count {

        @Override
        public Long convert(String text) {
            long count = super.convert(text);
            if (count == 0) {
                throw new TypeConversionException("it must be at least 1");
            }
            return count;
        }
    }
}
