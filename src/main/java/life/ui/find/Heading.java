package life.ui.find;

import java.util.Locale;

/** The way that a wanted spaceship flies. */
enum Heading {
    RIGHT(1, 0),
    LEFT(-1, 0),
    UP(0, -1),
    DOWN(0, 1),
    DOWN_RIGHT(1, 1),
    DOWN_LEFT(-1, 1),
    UP_RIGHT(1, -1),
    UP_LEFT(-1, -1);

    final int dx;
    final int dy;

    Heading(int dx, int dy) {
        this.dx = dx;
        this.dy = dy;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT).replace('_', ' ');
    }
}
