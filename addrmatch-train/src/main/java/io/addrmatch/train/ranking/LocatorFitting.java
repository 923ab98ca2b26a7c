package io.addrmatch.train.ranking;

import com.google.common.primitives.Floats;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Location;
import io.addrmatch.Progress;
import io.addrmatch.Query;
import io.addrmatch.core.ranking.Calibration;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.Search;
import io.addrmatch.index.Stage;
import io.addrmatch.index.decision.Decider;
import io.addrmatch.index.decision.Verdict;
import io.addrmatch.index.locating.Estimate;
import io.addrmatch.index.locating.EstimateFeature;
import io.addrmatch.index.locating.Estimator;
import io.addrmatch.index.locating.Fix;
import io.addrmatch.index.locating.Locator;
import io.addrmatch.index.query.QueryReader;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.PlaceIndex;
import io.addrmatch.train.noise.RandomSource;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Fits an index's locator on how far off each estimate is, for queries that go through the fitted rankers. */
public final class LocatorFitting {
    private static final int HIDDEN_UNITS = 32;
    private static final float WEIGHT = 0.3f;
    private static final int NEIGHBOURS = 6;
    private static final int CALIBRATION_SHARE = 6;
    private static final double OFFSET_STEP = 0.1;
    private static final double MOST_OFFSET = 1;

    /** How far a spot next to a place (对面, 旁边) is taken to be from that place's point. */
    private static final double BESIDE_METRES = 120;

    static final NetworkTraining TRAINING = new NetworkTraining(
            EstimateFeature.INPUTS, HIDDEN_UNITS, Floats.toArray(Collections.nCopies(Locator.METRES.size(), WEIGHT)));

    private final AnalysedTable table;
    private final PlaceIndex places;
    private final QueryReader reader;
    private final Search search;
    private final Rankers rankers;
    private final Decider decider;
    private final Estimator estimator;

    public LocatorFitting(AnalysedTable table, OpenIndex index, Rankers rankers, Set<Stage> leftOut)
            throws IOException {
        GeocodeOptions defaults = GeocodeOptions.builder().build();
        this.table = table;
        this.places = index.places();
        this.reader = new QueryReader(places);
        this.search = new Search(index, defaults, leftOut);
        this.rankers = rankers;
        this.decider = new Decider(defaults.threshold());
        this.estimator = new Estimator(places);
    }

    /** Each query must have a place. */
    public Ranker fit(List<LabelledQuery> queries, RandomSource random, Progress progress) throws IOException {
        int reserved = queries.size() / CALIBRATION_SHARE;
        List<TrainingExample> examples = TrainingExample.gather(
                queries.subList(reserved, queries.size()), this::examples, progress, "Sampling (points)");
        return calibrate(
                TRAINING.adapt(Prior.LOCATOR, examples, random, progress, "Fitting (points)"),
                queries.subList(0, reserved));
    }

    /** Widens the radii until they hold nine in ten of some hidden places that the network has not learnt from. */
    private Ranker calibrate(Ranker fitted, List<LabelledQuery> unseen) throws IOException {
        List<LabelledQuery> hidden =
                unseen.stream().filter(LabelledQuery::hidden).toList();
        List<Ranking> rankings = rank(hidden);
        for (int step = 0; ; step++) {
            double offset = step * OFFSET_STEP;
            Ranker widened = new Ranker(fitted.features(), fitted.network(), new Calibration(1, offset));
            if (offset >= MOST_OFFSET || holdsEnough(new Locator(places, widened), hidden, rankings)) {
                return widened;
            }
        }
    }

    private boolean holdsEnough(Locator locator, List<LabelledQuery> hidden, List<Ranking> rankings)
            throws IOException {
        int located = 0;
        int inside = 0;
        for (int i = 0; i < hidden.size(); i++) {
            Verdict verdict = decider.decide(rankings.get(i));
            if (verdict.best() != null) {
                Fix fix = locator.locate(verdict, rankings.get(i));
                located++;
                Location truth = table.places().get(hidden.get(i).place()).location();
                inside += fix.point().metresTo(truth) <= fix.radius() ? 1 : 0;
            }
        }
        return inside >= Locator.COVERED * located;
    }

    List<TrainingExample> examples(List<LabelledQuery> queries) {
        try {
            List<Ranking> rankings = rank(queries);
            List<TrainingExample> examples = new ArrayList<>(queries.size());
            for (int i = 0; i < queries.size(); i++) {
                examples.add(example(queries.get(i), rankings.get(i)));
            }
            return examples;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private List<Ranking> rank(List<LabelledQuery> queries) throws IOException {
        return search.cascade(
                queries.stream()
                        .map(known -> known.hide(reader.read(Query.of(known.text())), table))
                        .toList(),
                rankers.until(decider::isEnough));
    }

    /** A table's own point is not the true one either. Another row at the same site shows how far off it may be. */
    private int truth(LabelledQuery known) {
        int place = known.place();
        return known.hidden()
                ? place
                : IntStream.rangeClosed(
                                Math.max(0, place - NEIGHBOURS),
                                Math.min(table.places().size() - 1, place + NEIGHBOURS))
                        .filter(other -> other != place && table.profile(other).sharesSiteWith(table.profile(place)))
                        .findFirst()
                        .orElse(place);
    }

    private TrainingExample example(LabelledQuery known, Ranking ranking) throws IOException {
        Verdict verdict = decider.decide(ranking);
        if (verdict.best() == null) {
            return TrainingExample.EMPTY;
        }
        List<Estimate> estimates = estimator.of(verdict, ranking);
        Location truth = table.places().get(truth(known)).location();
        double beside = known.listed() || known.hidden() ? 0 : BESIDE_METRES;
        return new TrainingExample(
                EstimateFeature.inputs(estimates, verdict, ranking, places.columns()),
                0,
                -1,
                estimates.stream()
                        .map(estimate -> within(Math.hypot(estimate.point().metresTo(truth), beside)))
                        .toList());
    }

    private static float[] within(double metres) {
        float[] targets = new float[Locator.METRES.size()];
        for (int i = 0; i < targets.length; i++) {
            targets[i] = metres <= Locator.METRES.get(i) ? 1 : 0;
        }
        return targets;
    }
}
