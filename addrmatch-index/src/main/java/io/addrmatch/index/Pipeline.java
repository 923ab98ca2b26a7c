package io.addrmatch.index;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Preset;
import io.addrmatch.Query;
import io.addrmatch.Status;
import io.addrmatch.index.decision.Decider;
import io.addrmatch.index.decision.Overrides;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.region.Region;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Geocodes lists of queries on the calling thread, so that the models get the doubtful ones together. Thread-safe. */
public final class Pipeline {
    private final Search search;
    private final Rankers rankers;
    private final Decider decider;
    private final Overrides overrides;
    private final Preset preset;

    public Pipeline(OpenIndex index, Rankers rankers, GeocodeOptions options, Set<Stage> leftOut) throws IOException {
        this.search = new Search(index, options, leftOut);
        this.rankers = rankers;
        this.decider = new Decider(index.places(), options.threshold());
        this.overrides = new Overrides(index.places(), options.overrides());
        this.preset = options.preset();
    }

    public List<GeocodeResult> geocode(List<Query> queries) throws IOException {
        List<@Nullable GeocodeResult> settled = new ArrayList<>(queries.size());
        List<Shortlist> doubtful = new ArrayList<>();
        for (Query query : queries) {
            settled.add(settle(query, doubtful));
        }
        Iterator<GeocodeResult> searched = searchThoroughly(doubtful).iterator();
        List<GeocodeResult> results = new ArrayList<>(queries.size());
        for (GeocodeResult result : settled) {
            results.add(result != null ? result : searched.next());
        }
        return results;
    }

    /** Returns the result of a query that needs no model, or else adds it to the doubtful ones. */
    private @Nullable GeocodeResult settle(Query query, List<Shortlist> doubtful) throws IOException {
        if (query.text().length() > Query.MAX_LENGTH) {
            return GeocodeResult.empty(Status.INVALID, "the text is longer than " + Query.MAX_LENGTH + " characters");
        }
        GeocodeResult confirmed = overrides.find(query);
        if (confirmed != null) {
            return confirmed;
        }
        Request request = search.normalise(query);
        if (request.tokens().isEmpty()) {
            return GeocodeResult.empty(Status.INVALID, "the text is empty, or has no letters or digits");
        }
        Shortlist shortlist = search.quickLook(request);
        Ranking ranking = Ranking.of(shortlist, rankers.quick());
        if (decider.isSettled(ranking)) {
            return decider.decide(ranking);
        }
        Shortlist wide = search.wideLook(shortlist);
        if (rankers.wide() != null && search.maySkipModels()) {
            Ranking wider = Ranking.of(wide, rankers.wide());
            if (decider.isLocated(wider)) {
                return decider.decide(wider);
            }
        }
        doubtful.add(wide);
        return null;
    }

    private List<GeocodeResult> searchThoroughly(List<Shortlist> doubtful) throws IOException {
        if (doubtful.isEmpty()) {
            return List.of();
        }
        List<float[]> vectors = search.encode(doubtful);
        List<Region> regions = search.proposeRegions(doubtful, vectors);
        List<GeocodeResult> results = new ArrayList<>(doubtful.size());
        for (Shortlist shortlist : search.retrieve(doubtful, vectors, regions)) {
            Ranking ranking = Ranking.of(shortlist, rankers.thorough());
            results.add(preset == Preset.PAPER ? decider.decideByCosine(ranking) : decider.decide(ranking));
        }
        return results;
    }
}
