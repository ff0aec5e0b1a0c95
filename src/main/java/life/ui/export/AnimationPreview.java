package life.ui.export;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.util.Duration;
import life.export.FramedAnimation;
import life.render.Raster;
import life.ui.common.ApplicationServices;
import life.ui.common.BackgroundTask;
import life.ui.common.Images;

/** Plays an animation in an image view. Each frame is painted in the background when it is due, and none is kept. */
public final class AnimationPreview {

    private final ImageView picture;
    private final BackgroundTask painting;
    private final Timeline clock = new Timeline();

    public AnimationPreview(ImageView picture, ApplicationServices application) {
        this.picture = picture;
        this.painting = new BackgroundTask(application.jobThreads());
        clock.setCycleCount(Animation.INDEFINITE);
    }

    /** Plays from the first frame, small enough to fit in the space. */
    public void play(FramedAnimation animation, Region space, Consumer<Throwable> onFailure) {
        stop();
        Supplier<Raster> painter = animation
                .shrunkTo((int) Math.max(1, space.getWidth()), (int) Math.max(1, space.getHeight()))
                .painter(BackgroundTask.newSimulator());
        Runnable showNext = () -> {
            if (!painting.isRunning()) {
                painting.start(progress -> painter.get(), frame -> picture.setImage(Images.of(frame)), failure -> {
                    stop();
                    onFailure.accept(failure);
                });
            }
        };
        clock.getKeyFrames()
                .setAll(new KeyFrame(Duration.millis(10.0 * animation.hundredthsPerFrame()), event -> showNext.run()));
        showNext.run();
        clock.play();
    }

    public void stop() {
        clock.stop();
        painting.cancel();
    }
}
