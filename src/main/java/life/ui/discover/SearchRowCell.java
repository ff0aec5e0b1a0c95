package life.ui.discover;

import life.ui.panel.PictureRow;
import life.ui.service.Preferences;
import org.kordamp.ikonli.feather.Feather;

/** Shows a row of the Discover tab. It paints the picture again only for another row, or in other colours. */
final class SearchRowCell extends PictureRow<SearchRow> {

    private static final int SIDE = 40;

    private final Preferences preferences;
    private String painted = "";

    SearchRowCell(Preferences preferences) {
        super(SIDE, preferences);
        this.preferences = preferences;
    }

    @Override
    protected void show(SearchRow row) {
        title.setText(row.title());
        detail.setText(row.detail());
        number.setText(row.figure());
        String wanted = row.key() + preferences.dark().get();
        if (!wanted.equals(painted)) {
            painted = wanted;
            row.picture()
                    .filter(picture -> !picture.isEmpty())
                    .ifPresentOrElse(
                            picture -> paintThumbnail(picture, fitting(picture, 2)),
                            () -> showIcon(Feather.TRENDING_UP));
        }
    }
}
