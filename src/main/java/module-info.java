import org.jspecify.annotations.NullMarked;

/** Conway's Game of Life. Another front end needs only the exported packages. */
@NullMarked
module life {
    requires com.google.gson;
    requires java.desktop;
    requires jdk.incubator.vector;
    requires org.apache.commons.io;
    requires org.objectweb.asm;
    requires static transitive org.jspecify;

    // For the window and the command line only. The app adds them with --add-modules, in src/packaging/jvm.options.
    requires static atlantafx.base;
    requires static info.picocli;
    requires static javafx.controls;
    requires static javafx.fxml;
    requires static org.kordamp.ikonli.feather;
    requires static org.kordamp.ikonli.javafx;

    exports life.analysis;
    exports life.core;
    exports life.core.rule;
    exports life.core.tools;
    exports life.engine;
    exports life.find;
    exports life.format;

    opens life.search to
            com.google.gson;
    opens life.store to
            com.google.gson;
    opens life.ui to
            javafx.graphics;
}
