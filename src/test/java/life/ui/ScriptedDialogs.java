package life.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.CopyOnWriteArrayList;
import life.ui.common.Dialogs;
import life.ui.common.Dialogs.FileType;
import life.ui.common.Option;

/** Gives the answers that a test has lined up, and cancels when it has none. */
final class ScriptedDialogs implements Dialogs {

    /** Stands for whichever answer Enter would give. */
    static final String DEFAULT = "";

    final Queue<Path> files = new ConcurrentLinkedQueue<>();
    final Queue<String> answers = new ConcurrentLinkedQueue<>();
    final List<String> questions = new CopyOnWriteArrayList<>();

    /** Runs while a question is open, as events do in a real dialog's nested event loop. */
    volatile Runnable whileAsking = () -> {};

    @Override
    public CompletableFuture<List<Path>> chooseFilesToOpen(Path folder) {
        return nextFile().thenApply(List::of);
    }

    @Override
    public CompletableFuture<Path> chooseFileToOpen(String title, Path folder, List<FileType> types) {
        questions.add(title);
        return nextFile();
    }

    @Override
    public CompletableFuture<Path> chooseFolder(String title) {
        return nextFile();
    }

    @Override
    public CompletableFuture<Path> chooseFileToSave(String title, Path suggestion, List<FileType> types) {
        questions.add(title);
        return nextFile();
    }

    @Override
    public <T> Optional<T> ask(String question, String detail, List<Option<T>> offered) {
        questions.add(question);
        whileAsking.run();
        return Optional.ofNullable(answers.poll())
                .map(title -> offered.stream()
                        .filter(answer -> title.equals(DEFAULT) || title.equals(answer.title()))
                        .findFirst()
                        .orElseThrow()
                        .value());
    }

    private CompletableFuture<Path> nextFile() {
        Path file = files.poll();
        return file == null
                ? CompletableFuture.failedFuture(new CancellationException())
                : CompletableFuture.completedFuture(file);
    }
}
