package io.addrmatch.index.retrieval;

import io.addrmatch.core.ranking.TopK;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.region.Region;
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.Arrays;

/** Finds the places whose vectors are nearest to a query's. Thread-safe. */
public final class VectorRetriever {
    /** Scanning this many vectors costs about as much as one search of the HNSW graph. */
    private static final int WIDEST_SCAN = 600;

    private final PlaceIndex index;

    public VectorRetriever(PlaceIndex index) {
        this.index = index;
    }

    /**
     * Returns at most {@code k} places, best first. A narrow region is scanned exactly. A wide one is left to the graph
     * of the whole table, since Lucene's filtered search is several times slower, and the ranker weighs the region.
     */
    public int[] retrieve(Request request, float[] vector, Region region, int k) throws IOException {
        if (!region.ranges().isEmpty() && region.size() <= WIDEST_SCAN) {
            return scan(request, vector, region, k);
        }
        return Arrays.stream(index.nearest(vector, k)).filter(request.allowed()).toArray();
    }

    /** Returns exactly the nearest {@code k} places inside a region, best first. */
    public int[] scan(Request request, float[] vector, Region region, int k) throws IOException {
        PlaceIndex.Cosines cosines = index.cosines(vector);
        TopK top = new TopK(k);
        for (Region.Range range : region.ranges()) {
            for (int place = range.from(); place < range.to(); place++) {
                float cosine = cosines.of(place);
                if (cosine > top.floor() && request.allowed().test(place)) {
                    top.offer(place, cosine);
                }
            }
        }
        return top.items();
    }
}
