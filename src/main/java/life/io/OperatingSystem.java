package life.io;

/** The systems whose folders, keys, menus, touchpads and file choosers differ. */
public enum OperatingSystem {
    MAC,
    WINDOWS,
    /** Also any other system on which JavaFX uses GTK. */
    LINUX;

    public static OperatingSystem current() {
        String name = System.getProperty("os.name", "");
        return name.startsWith("Mac") ? MAC : name.startsWith("Windows") ? WINDOWS : LINUX;
    }

    /** Keys as the user reads them: "Shortcut+S" becomes "Cmd+S" on macOS, and "Ctrl+S" elsewhere. */
    public String keyText(String keys) {
        return keys.replace("Shortcut", this == MAC ? "Cmd" : "Ctrl");
    }
}
