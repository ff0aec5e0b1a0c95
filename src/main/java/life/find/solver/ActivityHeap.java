package life.find.solver;

import java.util.Arrays;

/** Variables, with the one that took part in the most recent conflicts first (VSIDS). */
final class ActivityHeap {
    private static final double DECAY = 0.95;
    private static final double RESCALE_ABOVE = 1e100;
    private static final int ABSENT = -1;

    private final double[] activities;
    private final int[] heap;
    private final int[] places;
    private int size;
    private double increment = 1;

    /** Holds every variable, in order from one of them to the last, and then from the first. */
    ActivityHeap(int variables, int start) {
        activities = new double[variables];
        heap = new int[variables];
        places = new int[variables];
        for (; size < variables; size++) {
            put((start + size) % variables, size);
            activities[heap[size]] = 1.0 / (size + 2);
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    void add(int variable) {
        if (places[variable] == ABSENT) {
            siftUp(variable, size++);
        }
    }

    int removeFirst() {
        int first = heap[0];
        int last = heap[--size];
        int place = 0;
        for (int child = 1; child < size; child = 2 * place + 1) {
            if (child + 1 < size && activities[heap[child + 1]] > activities[heap[child]]) {
                child++;
            }
            if (activities[heap[child]] <= activities[last]) {
                break;
            }
            put(heap[child], place);
            place = child;
        }
        put(last, place);
        places[first] = ABSENT;
        return first;
    }

    void bump(int variable) {
        activities[variable] += increment;
        if (places[variable] != ABSENT) {
            siftUp(variable, places[variable]);
        }
    }

    /** Makes all the bumps so far count for less. */
    void decay() {
        increment /= DECAY;
        if (increment > RESCALE_ABOVE) {
            Arrays.setAll(activities, variable -> activities[variable] / RESCALE_ABOVE);
            increment /= RESCALE_ABOVE;
        }
    }

    private void siftUp(int variable, int from) {
        int place = from;
        for (; place > 0 && activities[heap[(place - 1) / 2]] < activities[variable]; place = (place - 1) / 2) {
            put(heap[(place - 1) / 2], place);
        }
        put(variable, place);
    }

    private void put(int variable, int place) {
        heap[place] = variable;
        places[variable] = place;
    }
}
