package io.addrmatch.index;

import static java.util.Objects.requireNonNull;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.Preset;
import io.addrmatch.core.parallel.Step;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.Depth;
import io.addrmatch.index.ranking.Judge;
import io.addrmatch.index.ranking.ModelEvidence;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.ranking.Shortlister;
import io.addrmatch.index.retrieval.GramRetriever;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The searches for a query's candidates, from the quickest to the most thorough. Thread-safe. */
public final class Search {
    private static final int QUICK_CANDIDATES = 8;
    private static final int NEAREST_NUMBERS = 4;

    private final Set<Stage> stages;
    private final int topK;
    private final GramRetriever byGrams;
    private final Shortlister shortlister;
    private final @Nullable ModelSearch models;

    /** Searches with all the stages of the options' preset that the index has, but for those left out. */
    public Search(OpenIndex index, GeocodeOptions options, Set<Stage> leftOut) throws IOException {
        boolean paper = options.preset() == Preset.PAPER;
        if (paper && index.regionModel().isEmpty()) {
            throw new IllegalArgumentException(
                    "the paper preset needs a region model, and so an index with a model and with coordinates");
        }
        stages = paper ? EnumSet.of(Stage.REGION, Stage.VECTORS) : EnumSet.allOf(Stage.class);
        stages.removeAll(leftOut);
        topK = options.topK();
        byGrams = new GramRetriever(index.places());
        shortlister = new Shortlister(index.places());
        models = index.encoder().isPresent() ? new ModelSearch(index, stages, options, shortlister) : null;
    }

    /** Returns the depths that an index can be searched to. */
    public static List<Depth> depths(OpenIndex index) {
        return index.encoder().isPresent() ? List.of(Depth.values()) : List.of(Depth.QUICK, Depth.WIDE);
    }

    /** Searches ever deeper for each query until the judge has a result. Serving and fitting both run this cascade. */
    public <R> List<R> cascade(List<Request> requests, Judge<R> judge) throws IOException {
        List<Step<Shortlist, R>> steps = new ArrayList<>(requests.size());
        for (Request request : requests) {
            steps.add(byGramsAlone(request, judge));
        }
        return Step.finish(
                steps,
                doubtful -> thoroughLook(doubtful).stream()
                        .map(shortlist -> judge.judge(Depth.THOROUGH, shortlist).orElseThrow())
                        .toList());
    }

    private <R> Step<Shortlist, R> byGramsAlone(Request request, Judge<R> judge) throws IOException {
        if (!stages.contains(Stage.GRAMS)) {
            return Step.waiting(Shortlist.empty(request));
        }
        if (!stages.contains(Stage.QUICK_LOOK)) {
            return Step.waiting(wideLook(Shortlist.empty(request)));
        }
        Shortlist quick = quickLook(request);
        Optional<R> settled = judge.judge(Depth.QUICK, quick);
        if (settled.isPresent()) {
            return Step.done(settled.get());
        }
        Shortlist wide = wideLook(quick);
        return judge.judge(Depth.WIDE, wide).map(Step::<Shortlist, R>done).orElseGet(() -> Step.waiting(wide));
    }

    /** Returns the few places that n-grams single out. A bare address gets those at its number, or else the next ones too. */
    public Shortlist quickLook(Request request) throws IOException {
        boolean bare = request.isBareAddress();
        int[] atNumber = bare ? byGrams.atHouseNumber(request, QUICK_CANDIDATES) : new int[0];
        List<Candidate> candidates = atNumber.length > 0
                ? shortlister.extend(Shortlist.empty(request), atNumber)
                : shortlister.extend(
                        Shortlist.empty(request),
                        byGrams.retrieve(request, QUICK_CANDIDATES, GramRetriever.QUICK),
                        bare
                                ? byGrams.nearestHouseNumbers(request, NEAREST_NUMBERS)
                                : byGrams.inNamedBuilding(request));
        return shortlister.measure(request, candidates, ModelEvidence.NONE);
    }

    /** Adds the places with the nearest house numbers, and fills two thirds of the Top-K by n-grams. */
    public Shortlist wideLook(Shortlist shortlist) throws IOException {
        Request request = shortlist.request();
        List<Candidate> candidates = shortlister.extend(
                shortlist,
                byGrams.retrieve(request, topK - topK / 3, GramRetriever.THOROUGH),
                byGrams.nearestHouseNumbers(request, NEAREST_NUMBERS));
        return shortlister.measure(request, candidates, ModelEvidence.NONE);
    }

    /** Adds the models' candidates and their evidence. */
    public List<Shortlist> thoroughLook(List<Shortlist> shortlists) throws IOException {
        return requireNonNull(models).extend(shortlists);
    }
}
