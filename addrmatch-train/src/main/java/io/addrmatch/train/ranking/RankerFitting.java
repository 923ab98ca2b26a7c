package io.addrmatch.train.ranking;

import io.addrmatch.Area;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Progress;
import io.addrmatch.Query;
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
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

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

    /** Runs only the last of the queries through the models if each is costly, as with a pretrained encoder. */
    public Rankers fit(List<LabelledQuery> queries, boolean costly, RandomSource random, Progress progress) {

        Map<Depth, Ranker> fitted = new EnumMap<>(Depth.class);
        for (Depth depth : depths) {
            Rankers earlier = new Rankers(fitted);
            String count = " (" + (fitted.size() + 1) + "/" + depths.size() + ")";
            int skipped = costly && depth == Depth.THOROUGH ? Math.max(0, queries.size() - MOST_COSTLY) : 0;
            List<TrainingExample> examples = TrainingExample.gather(
                    queries.subList(skipped, queries.size()),
                    chunk -> examples(chunk, depth, earlier),
                    progress,
                    "Sampling" + count);
            fitted.put(depth, TRAINING.adapt(Prior.RANKER, examples, random, progress, "Fitting" + count));
        }
        return new Rankers(fitted);
    }

    /** Runs the cascade down to a depth. A query that the earlier rankers settle teaches nothing there. */
    List<TrainingExample> examples(List<LabelledQuery> queries, Depth wanted, Rankers earlier) {
        try {
            List<Shortlist> found =
                    search.cascade(queries.stream().map(this::request).toList(), (depth, shortlist) -> {
                        if (depth.compareTo(wanted) >= 0) {
                            return Optional.of(shortlist);
                        }
                        boolean settled = shortlist.request().query().text().hashCode() % SETTLED_SHARE != 0
                                && decider.isEnough(depth, earlier.rank(depth, shortlist));
                        return settled ? Optional.of(Shortlist.empty(shortlist.request())) : Optional.empty();
                    });
            return IntStream.range(0, queries.size())
                    .mapToObj(i -> example(queries.get(i), found.get(i)))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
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
