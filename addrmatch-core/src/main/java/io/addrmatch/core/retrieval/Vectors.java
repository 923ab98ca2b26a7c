package io.addrmatch.core.retrieval;

import io.addrmatch.core.ranking.TopK;
import java.util.function.IntPredicate;

/** Unit vectors of one length, side by side in one array. Immutable. */
public final class Vectors {
    /** The most that Lucene indexes, and so the most that any of our encoders may have. */
    public static final int MOST_DIMENSIONS = 1024;

    private final float[] values;
    private final int dimensions;

    /** Takes over the array. The dimensions are a multiple of 4. */
    public Vectors(float[] values, int dimensions) {
        this.values = values;
        this.dimensions = dimensions;
    }

    /** Keeps four sums, because the JIT may not reorder one and would wait for each addition in turn. */
    public float cosine(int item, float[] query) {
        float s0 = 0;
        float s1 = 0;
        float s2 = 0;
        float s3 = 0;
        for (int i = 0, at = item * dimensions; i < dimensions; i += 4, at += 4) {
            s0 += query[i] * values[at];
            s1 += query[i + 1] * values[at + 1];
            s2 += query[i + 2] * values[at + 2];
            s3 += query[i + 3] * values[at + 3];
        }
        return (s0 + s1) + (s2 + s3);
    }

    /** Returns exactly the nearest {@code k} allowed items of a range, best first. */
    public int[] nearest(float[] query, int from, int to, int k, IntPredicate allowed) {
        TopK top = new TopK(k);
        for (int item = from; item < to; item++) {
            if (allowed.test(item)) {
                top.offer(item, cosine(item, query));
            }
        }
        return top.items();
    }
}
