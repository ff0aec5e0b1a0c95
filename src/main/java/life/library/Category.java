package life.library;

/** The categories of the library, in display order. */
public enum Category {
    SPACESHIP("Spaceships"),
    GUN("Guns"),
    OSCILLATOR("Oscillators"),
    STILL_LIFE("Still lifes"),
    METHUSELAH("Methuselahs"),
    PUFFER("Puffers"),
    PART("Building parts"),
    SHOWPIECE("Showpieces"),
    OTHER_RULE("Other rules");

    private final String title;

    Category(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
