package io.addrmatch.train.ranking;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Area;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Progress;
import io.addrmatch.Query;
import io.addrmatch.core.parallel.DaemonExecutor;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.Search;
import io.addrmatch.index.Stage;
import io.addrmatch.index.decision.Decider;
import io.addrmatch.index.query.QueryReader;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.ContextFeature;
import io.addrmatch.index.ranking.Depth;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.train.noise.RandomSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;

/** Fits an index's rankers by running queries through the same search that will serve queries. */
public final class RankerFitting {
    /** The later rankers also see some settled queries, as a higher threshold or another preset sends them those. */
    private static final int SETTLED_SHARE = 6;

    private static final int MOST_COSTLY = 30_000;
    private static final int HIDDEN_UNITS = 32;
    private static final double FILTERED = 0.08;

    /** What a candidate's two other outputs count for in the loss, beside the choice among the candidates. */
    private static final float NEAR_WEIGHT = 0.2f;

    private static final float ON_ROAD_WEIGHT = 0.05f;

    /** How gradually "near" ends, since a table's points are themselves tens of metres off. */
    private static final double BLUR_METRES = 60;

    static final NetworkTraining TRAINING =
            new NetworkTraining(ContextFeature.INPUTS, HIDDEN_UNITS, NEAR_WEIGHT, ON_ROAD_WEIGHT);

    private final AnalysedTable table;
    private final QueryReader reader;
    private final Search search;
    private final Decider decider;
    private final List<Depth> depths;

    public RankerFitting(AnalysedTable table, OpenIndex index, Set<Stage> leftOut) throws IOException {
        GeocodeOptions defaults = GeocodeOptions.builder().build();
        this.table = table;
        this.reader = new QueryReader(index.places());
        this.search = new Search(index, defaults, leftOut);
        this.decider = new Decider(defaults.threshold());
        this.depths = Search.depths(index);
    }

    /**
     * Searches once for each query, and learns every depth's ranker from what that search saw there. The prior says where each search
     * ends, so no ranker waits for another.
     *
     * @param costly whether to run only the last of the queries through the models, as for a pretrained encoder
     */
    public Rankers fit(List<LabelledQuery> queries, boolean costly, RandomSource random, Progress progress) {
        Ranker prior = Prior.RANKER.read();
        Rankers guides = new Rankers(Map.of(Depth.QUICK, prior, Depth.WIDE, prior));
        int withoutModels = costly ? Math.max(0, queries.size() - MOST_COSTLY) : 0;
        Depth last = depths.get(depths.size() - 1);
        List<Map<Depth, TrainingExample>> examples = new ArrayList<>(TrainingExample.gather(
                queries.subList(0, withoutModels),
                chunk -> examples(chunk, Depth.WIDE, guides),
                progress,
                "Sampling by n-grams"));
        examples.addAll(TrainingExample.gather(
                queries.subList(withoutModels, queries.size()),
                chunk -> examples(chunk, last, guides),
                progress,
                "Sampling"));

        return fitEach(examples, random, progress);
    }

    /** The first depth has every query and takes longest, so it is the one that reports. The others are fitted beside it. */
    private Rankers fitEach(List<Map<Depth, TrainingExample>> examples, RandomSource random, Progress progress) {
        // The common pool may be full of the caller's own tasks.
        DaemonExecutor threads = new DaemonExecutor("addrmatch-fitting");
        RandomSource quickRandom = random.fork();
        Map<Depth, CompletableFuture<Ranker>> deeper = new EnumMap<>(Depth.class);
        for (Depth depth : depths.subList(1, depths.size())) {
            RandomSource own = random.fork();
            deeper.put(depth, CompletableFuture.supplyAsync(() -> adapt(depth, examples, own, Progress.NONE), threads));
        }
        Map<Depth, Ranker> fitted = new EnumMap<>(Depth.class);
        fitted.put(Depth.QUICK, adapt(Depth.QUICK, examples, quickRandom, progress));
        deeper.forEach((depth, ranker) -> fitted.put(depth, ranker.join()));
        return new Rankers(fitted);
    }

    private static Ranker adapt(
            Depth depth, List<Map<Depth, TrainingExample>> examples, RandomSource random, Progress progress) {
        return TRAINING.adapt(Prior.RANKER, examplesAt(depth, examples), random, progress, "Fitting");
    }

    /** Returns for each query what it teaches at each depth that its search reaches. The search ends where a guide settles it. */
    List<Map<Depth, TrainingExample>> examples(List<LabelledQuery> queries, Depth last, Rankers guides) {
        List<Request> requests = queries.stream().map(this::request).toList();
        IdentityHashMap<Request, Integer> positions = new IdentityHashMap<>();
        List<Map<Depth, TrainingExample>> byDepth = new ArrayList<>();
        for (Request request : requests) {
            positions.put(request, byDepth.size());
            byDepth.add(new EnumMap<>(Depth.class));
        }
        try {
            return search.cascade(requests, (depth, shortlist) -> {
                int position = requireNonNull(positions.get(shortlist.request()));
                LabelledQuery known = queries.get(position);
                byDepth.get(position).put(depth, example(known, shortlist));
                boolean ends = depth.compareTo(last) >= 0
                        || (!teachesEveryDepth(known) && decider.isEnough(depth, guides.rank(depth, shortlist)));
                return ends ? Optional.of(byDepth.get(position)) : Optional.empty();
            });
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A user's label may contradict the guide, and then the fitted ranker will send that query on. */
    private static boolean teachesEveryDepth(LabelledQuery known) {
        return known.fromUser() || known.text().hashCode() % SETTLED_SHARE == 0;
    }

    /** Returns the examples of one depth. */
    static List<TrainingExample> examplesAt(Depth depth, List<Map<Depth, TrainingExample>> examples) {
        return examples.stream()
                .map(byDepth -> byDepth.getOrDefault(depth, TrainingExample.EMPTY))
                .toList();
    }

    private Request request(LabelledQuery known) {
        return known.hide(reader.read(query(known)), table);
    }

    private TrainingExample example(LabelledQuery known, Shortlist shortlist) {
        List<Candidate> candidates = shortlist.candidates();
        return new TrainingExample(
                shortlist.inputs(),
                candidates.size(),
                Answers.position(known, shortlist, table),
                candidates.stream()
                        .map(candidate -> known.place() < 0 ? new float[2] : targets(candidate, known.place()))
                        .toList());
    }

    private float[] targets(Candidate candidate, int place) {
        float near = table.hasPoints()
                ? (float) (1
                        / (1 + Math.exp((table.metres(candidate.place(), place) - Ranked.NEAR_METRES) / BLUR_METRES)))
                : candidate.place() == place || candidate.profile().text().sharesSiteWith(table.profile(place)) ? 1 : 0;
        boolean sameRoad = candidate.profile().text().houseNumbers().stream()
                .anyMatch(ours -> table.profile(place).houseNumbers().stream()
                        .anyMatch(theirs -> ours.compareStreet(theirs) != HouseNumber.Street.OTHER));
        return new float[] {near, sameRoad ? 1 : near};
    }

    /** Puts a circle of 200 m to 50 km around some places, since a filter leaves a candidate fewer rivals. */
    private Query query(LabelledQuery known) {
        RandomSource random = new RandomSource(known.text().hashCode());
        Query query = Query.of(known.text());
        return table.hasPoints() && known.place() >= 0 && random.chance(FILTERED)
                ? query.within(new Area.Circle(table.places().get(known.place()).location(), 200 << random.below(9)))
                : query;
    }
}
