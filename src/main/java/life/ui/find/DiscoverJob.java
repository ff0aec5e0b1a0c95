package life.ui.find;

import life.ui.command.Command;

/** What the Discover tab can do. Each job but the first finds a pattern to order. */
public enum DiscoverJob {
    SOUPS("Search Random Soups", Command.DISCOVER, ""),
    BACKWARDS(
            Command.RUN_BACKWARDS,
            "Finds a board that turns into this one, or into the selection. Try it on your name: press A to write it."),
    STABLE(Command.MAKE_STABLE, "Adds cells to what is drawn, or to the selection, so that it never changes."),
    OSCILLATOR(
            Command.FIND_OSCILLATOR,
            "Looks in the selection, and keeps what is drawn there. With no selection, it tries small boxes first."),
    SPACESHIP(Command.FIND_SPACESHIP, OSCILLATOR.advice),
    EATER(
            Command.FIND_EATER,
            "Select an empty area in the path of a glider. This finds a still life there that destroys it, and is left unharmed."),
    GLIDERS(Command.MAKE_FROM_GLIDERS, "Finds two or three gliders that crash, and leave just the selected object.");

    private final String title;
    private final Command command;
    private final String advice;

    DiscoverJob(Command command, String advice) {
        this(command.title().replace("…", ""), command, advice);
    }

    DiscoverJob(String title, Command command, String advice) {
        this.title = title;
        this.command = command;
        this.advice = advice;
    }

    /** The command that shows the job in the Discover tab. */
    public Command command() {
        return command;
    }

    String advice() {
        return advice;
    }

    @Override
    public String toString() {
        return title;
    }
}
