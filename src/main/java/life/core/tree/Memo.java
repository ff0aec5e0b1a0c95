package life.core.tree;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Supplier;

/** A cache for a recursive function. {@link Map#computeIfAbsent} does not allow recursion. */
public final class Memo<K, V> {

    private final Map<K, V> results = new HashMap<>();

    public V get(K key, Supplier<V> compute) {
        V result = results.get(key);
        if (result == null) {
            result = compute.get();
            results.put(key, result);
        }
        return result;
    }
}
