/** Conway's Game of Life. Another front end needs only the exported packages. */
module life {
    requires atlantafx.base;
    requires com.google.gson;
    requires info.picocli;
    requires java.desktop;
    requires javafx.controls;
    requires javafx.fxml;
    requires jdk.incubator.vector;
    requires jdk.zipfs;
    requires org.apache.commons.io;
    requires org.kordamp.ikonli.feather;
    requires org.kordamp.ikonli.javafx;
    requires org.objectweb.asm;
    requires static transitive org.jspecify;

    exports life.core;
    exports life.engine;
    exports life.format;

    opens life.ui to
            javafx.fxml,
            javafx.graphics;
    opens life.ui.board to
            javafx.fxml;
    opens life.ui.discover to
            javafx.fxml;
    opens life.ui.panel to
            javafx.fxml;
}
