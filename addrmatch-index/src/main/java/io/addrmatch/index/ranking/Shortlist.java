package io.addrmatch.index.ranking;

import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.region.Region;
import io.addrmatch.index.store.PlaceColumns;
import java.util.ArrayList;
import java.util.List;

/** A query's candidates in the order of their numbers, each with its context, and where the region model places it. */
public record Shortlist(
        Request request,
        List<Candidate> candidates,
        List<FeatureVector<ContextFeature>> contexts,
        Region region,
        PlaceColumns columns) {
    private static final double SITE_METRES = 800;

    public static Shortlist empty(Request request) {
        return new Shortlist(request, List.of(), List.of(), Region.UNKNOWN, PlaceColumns.EMPTY);
    }

    /** Returns false for two candidates whose points are too far apart for one estate. */
    boolean mayBeOneSite(int a, int b) {
        return !columns.hasPoints()
                || columns.squaredMetres(
                                candidates.get(a).place(), candidates.get(b).place())
                        <= SITE_METRES * SITE_METRES;
    }

    /** Returns what a ranker takes for each candidate. */
    public List<float[]> inputs() {
        List<float[]> inputs = new ArrayList<>(candidates.size());
        for (int i = 0; i < candidates.size(); i++) {
            inputs.add(candidates.get(i).comparison().features().followedBy(contexts.get(i)));
        }
        return inputs;
    }
}
