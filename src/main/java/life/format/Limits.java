package life.format;

/** The size limits of a pattern file, each with its wording for messages. They apply to reading and to writing. */
final class Limits {

    static final long TEXT_LENGTH = 256L << 20;
    static final String TEXT = "the limit of 256 MiB of text";

    static final long LISTED_CELLS = 1_000_000_000;
    static final String CELLS = "the limit of 1,000,000,000 live cells for a format other than Macrocell";

    static final int COMMENT_LINES = 100_000;
    static final int COMMENT_CHARACTERS = 10_000_000;
    static final String COMMENTS = "the limit of 100,000 lines or 10,000,000 characters of comments";

    static final String COORDINATES = "the coordinate limit of ±2^62";

    private Limits() {}
}
