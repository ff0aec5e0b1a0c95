package life.store;

import java.util.List;
import java.util.Optional;
import life.format.Pattern;
import life.search.SearchResult;

/**
 * Everything that a window stores.
 *
 * @param search the soup search, if it is unsaved
 */
public record WindowState(Settings settings, List<TabState> tabs, Optional<SearchResult> search) {

    public boolean hasUnsavedWork() {
        return search.isPresent() || tabs.stream().anyMatch(TabState::unsaved);
    }

    List<Pattern> patterns() {
        return tabs.stream().flatMap(tab -> tab.patterns().stream()).toList();
    }
}
