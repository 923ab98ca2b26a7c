package io.addrmatch.index;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.Preset;
import io.addrmatch.Query;
import io.addrmatch.index.query.QueryReader;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.EvidenceCollector;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.region.Region;
import io.addrmatch.index.region.RegionFinder;
import io.addrmatch.index.retrieval.GramRetriever;
import io.addrmatch.index.retrieval.VectorRetriever;
import io.addrmatch.spi.TextEncoder;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The stages up to the ranker: from queries to shortlists with evidence. Fitting a ranker uses it too. Thread-safe. */
public final class Search {
    private static final int QUICK_CANDIDATES = 8;
    private static final int NEAREST_DOORS = 6;
    private static final int CELLS = 8;

    private final Set<Stage> stages;
    private final boolean paper;
    private final int topK;
    private final QueryReader reader;
    private final RegionFinder regions;
    private final TextEncoder encoder;
    private final GramRetriever byGrams;
    private final VectorRetriever byVector;
    private final EvidenceCollector evidence;

    /** Searches with all the stages of the options' preset, but for those left out. */
    public Search(OpenIndex index, GeocodeOptions options, Set<Stage> leftOut) throws IOException {
        paper = options.preset() == Preset.PAPER;
        stages = paper ? EnumSet.of(Stage.REGION, Stage.VECTORS) : EnumSet.allOf(Stage.class);
        stages.removeAll(leftOut);
        topK = options.topK();
        reader = new QueryReader(index.places());
        regions = new RegionFinder(index.places(), index.regionModel(), paper ? 1 : CELLS, options.bufferMetres());
        encoder = index.encoder();
        byGrams = new GramRetriever(index.places());
        byVector = new VectorRetriever(index.places());
        evidence = new EvidenceCollector(index.places());
    }

    public Request normalise(Query query) {
        return reader.read(query);
    }

    /** Returns the few places that n-grams single out, or none if that stage is left out. */
    public Shortlist quickLook(Request request) throws IOException {
        return maySkipModels()
                ? evidence.extend(
                        Shortlist.empty(request), byGrams.retrieve(request, QUICK_CANDIDATES, GramRetriever.QUICK))
                : Shortlist.empty(request);
    }

    /** Adds the Top-K by n-grams, and the places with the nearest house numbers. */
    public Shortlist wideLook(Shortlist shortlist) throws IOException {
        Request request = shortlist.request();
        return stages.contains(Stage.GRAMS)
                ? evidence.extend(
                        shortlist,
                        byGrams.retrieve(request, topK, GramRetriever.THOROUGH),
                        byGrams.nearestDoors(request, NEAREST_DOORS))
                : shortlist;
    }

    /** Returns whether a query that n-grams settle may skip the models. */
    boolean maySkipModels() {
        return stages.contains(Stage.QUICK_LOOK) && stages.contains(Stage.GRAMS);
    }

    /** Returns the queries' vectors. The region model may start from these too. */
    public List<float[]> encode(List<Shortlist> shortlists) {
        return encoder.encode(texts(shortlists));
    }

    public List<Region> proposeRegions(List<Shortlist> shortlists, List<float[]> vectors) {
        return stages.contains(Stage.REGION)
                ? regions.propose(texts(shortlists), vectors)
                : Collections.nCopies(shortlists.size(), Region.UNKNOWN);
    }

    /** Adds to each shortlist the Top-K by vectors, and the models' evidence. */
    public List<Shortlist> retrieve(List<Shortlist> shortlists, List<float[]> vectors, List<Region> proposals)
            throws IOException {
        List<Shortlist> extended = new ArrayList<>(shortlists.size());
        for (int i = 0; i < shortlists.size(); i++) {
            extended.add(retrieve(
                    shortlists.get(i), proposals.get(i), stages.contains(Stage.VECTORS) ? vectors.get(i) : null));
        }
        return extended;
    }

    private Shortlist retrieve(Shortlist shortlist, Region region, float @Nullable [] vector) throws IOException {
        Request request = shortlist.request();
        // Beside n-grams, vectors rarely add the right place below the top half.
        int k = stages.contains(Stage.GRAMS) ? (topK + 1) / 2 : topK;
        Shortlist extended = vector == null
                ? shortlist
                : evidence.extend(
                        shortlist,
                        paper
                                ? byVector.scan(request, vector, region, k)
                                : byVector.retrieve(request, vector, region, k));
        evidence.addRegion(extended, region, regions);
        if (vector != null) {
            evidence.addCosines(extended, vector);
        }
        return extended;
    }

    private static List<String> texts(List<Shortlist> shortlists) {
        return shortlists.stream()
                .map(shortlist -> shortlist.request().query().text())
                .toList();
    }
}
