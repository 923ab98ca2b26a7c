package io.addrmatch.core.ranking;

import java.util.Arrays;

/** Keeps the items with the highest scores, without boxing. A tie goes to the lower item. Not thread-safe. */
public final class TopK {
    /** Highest first. Insertion is linear, which beats a heap for the few dozen that are kept. */
    private final int[] items;

    private final float[] scores;
    private int size;

    public TopK(int k) {
        items = new int[k];
        scores = new float[k];
    }

    /** Returns a score below which an offer is pointless. */
    public float floor() {
        return size < items.length ? Float.NEGATIVE_INFINITY : scores[size - 1];
    }

    public void offer(int item, float score) {
        if (size == items.length && !beats(item, score, size - 1)) {
            return;
        }
        int at = size < items.length ? size++ : size - 1;
        for (; at > 0 && beats(item, score, at - 1); at--) {
            items[at] = items[at - 1];
            scores[at] = scores[at - 1];
        }
        items[at] = item;
        scores[at] = score;
    }

    public int size() {
        return size;
    }

    /** Returns the items, best first. */
    public int[] items() {
        return Arrays.copyOf(items, size);
    }

    public int item(int rank) {
        return items[rank];
    }

    public float score(int rank) {
        return scores[rank];
    }

    private boolean beats(int item, float score, int rank) {
        return score > scores[rank] || (score == scores[rank] && item < items[rank]);
    }
}
