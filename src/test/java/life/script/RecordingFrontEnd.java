package life.script;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;

/** Keeps all that a script prints or shows, and takes the default answer to every question. */
class RecordingFrontEnd implements FrontEnd {

    final List<String> texts = new CopyOnWriteArrayList<>();
    private String clipboard = "";

    String everything() {
        return String.join("", texts);
    }

    @Override
    public void print(String text) {
        texts.add(text);
    }

    @Override
    public void printError(String text) {
        texts.add(text);
    }

    @Override
    public void show(String message, boolean isError) {
        texts.add(message + "\n");
    }

    @Override
    public void update(Layers layers) {}

    @Override
    public Optional<String> askText(String prompt, String initial) {
        return Optional.empty();
    }

    @Override
    public String askChoice(String question, List<String> answers) {
        return answers.get(0);
    }

    @Override
    public Optional<Path> askFile(FileKind kind, String title, Path folder, String name) {
        return Optional.empty();
    }

    @Override
    public String clipboard() {
        return clipboard;
    }

    @Override
    public void setClipboard(String text) {
        clipboard = text;
    }
}
