package life.script;

import java.util.ArrayList;
import java.util.List;
import life.core.error.RefusalException;

/** A script's layers in order, one of which is current. A cloned layer is in the list twice. */
public final class Layers {

    /** With one layer to begin with, this gives Golly's limit of ten. */
    private static final int MAX_ADDED = 9;

    private final List<Layer> list;
    private final int limit;
    private int index;

    public Layers(List<Layer> layers, int current) {
        this.list = new ArrayList<>(layers);
        this.limit = layers.size() + MAX_ADDED;
        this.index = current;
    }

    public List<Layer> all() {
        return List.copyOf(list);
    }

    public Layer current() {
        return list.get(index);
    }

    int index() {
        return index;
    }

    int limit() {
        return limit;
    }

    Layer get(long place) {
        return list.get(checked(place));
    }

    void choose(long place) {
        index = checked(place);
    }

    /** Puts a layer after the current one, and makes it current. Returns its index. */
    int add(Layer layer) {
        RefusalException.require(list.size() < limit, "no more layers can be added");
        list.add(++index, layer);
        return index;
    }

    void deleteCurrent() {
        RefusalException.require(list.size() > 1, "there is only one layer");
        list.remove(index);
        index = Math.max(0, index - 1);
    }

    /** The layer that is moved becomes current. */
    void move(long from, long to) {
        int target = checked(to);
        list.add(target, list.remove(checked(from)));
        index = target;
    }

    private int checked(long place) {
        RefusalException.require(place >= 0 && place < list.size(), "bad layer index (" + place + ")");
        return (int) place;
    }
}
