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
            javafx.fxml,
            javafx.graphics;
    opens life.ui.board to
            javafx.fxml;
    opens life.ui.discover to
            javafx.fxml;
    opens life.ui.command to
            javafx.fxml;
    opens life.ui.common to
            javafx.fxml;
    opens life.ui.edit to
            javafx.fxml;
    opens life.ui.export to
            javafx.fxml;
    opens life.ui.find to
            javafx.fxml;
    opens life.ui.help to
            javafx.fxml;
    opens life.ui.inspect to
            javafx.fxml;
    opens life.ui.label to
            javafx.fxml;
    opens life.ui.learn to
            javafx.fxml;
    opens life.ui.library to
            javafx.fxml;
    opens life.ui.play to
            javafx.fxml;
    opens life.ui.rules to
            javafx.fxml;
    opens life.ui.script to
            javafx.fxml;
    opens life.ui.workspace to
            javafx.fxml;
}
