package io.addrmatch.index.locating;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Status;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.reading.Offset;
import io.addrmatch.index.decision.Verdict;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.index.store.PlaceColumns;
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/** Picks the estimate that is likely to be closest, and says how far off it may be. Thread-safe. */
public final class Locator {
    /** After its unused first output, the network gives the probability that the true point is within each of these. */
    public static final List<Double> METRES = List.of(
            8.0, 15.0, 30.0, 55.0, 100.0, 170.0, Ranked.NEAR_METRES, 600.0, 1200.0, 2500.0, 6000.0, 15_000.0, 50_000.0);

    /** The name that it is stored under, among the rankers. */
    public static final String NAME = "locator";

    /** The share of true points that lie within the radius. */
    public static final double COVERED = 0.9;

    /** The radius of a point that is not likely to be within any of the distances. */
    private static final double ANYWHERE_METRES = 1_000_000;

    private final PlaceColumns columns;
    private final Estimator estimator;
    private final Ranker network;

    /**
     * The probability at which the radius of a place that is not matched is read off. The estimate that looks best is seldom quite as
     * good, so it is above {@link #COVERED}.
     */
    private final double quantile;

    /** Takes a network whose calibration's offset raises the quantile, in log-odds. */
    public Locator(PlaceIndex index, Ranker network) {
        this.columns = index.columns();
        this.estimator = new Estimator(index);
        this.network = network;
        this.quantile = COVERED
                / (COVERED + (1 - COVERED) * Math.exp(-network.calibration().offset()));
    }

    /** Returns nothing for an index without coordinates. */
    public static Optional<Locator> read(PlaceIndex index, IndexFiles files) throws IOException {
        return index.columns().hasPoints()
                ? Optional.of(new Locator(index, Ranker.read(files.ranker(NAME), EstimateFeature.INPUTS)))
                : Optional.empty();
    }

    /** The verdict must offer a place. */
    public Fix locate(Verdict verdict, Ranking ranking) throws IOException {
        List<Estimate> estimates = estimator.of(verdict, ranking);
        double[][] within = network.probabilities(
                EstimateFeature.inputs(estimates, verdict, ranking, columns), new int[estimates.size()]);
        int best = 0;
        for (int i = 1; i < within.length; i++) {
            best = closeness(within[i]) > closeness(within[best]) ? i : best;
        }
        Fix fix = new Fix(
                estimates.get(best).point(),
                radius(within[best], verdict.status() == Status.MATCHED ? COVERED : quantile),
                within[best][1 + METRES.indexOf(Ranked.NEAR_METRES)]);
        return verdict.wantsEstimate() ? withOffset(fix, requireNonNull(verdict.best()), ranking.request()) : fix;
    }

    /** Follows 东100米, unless the row that the point comes from has that in its own address. Such a distance is a rough one. */
    private static Fix withOffset(Fix fix, Ranked best, Request request) {
        return Offset.in(request.text().address())
                .filter(offset -> !best.candidate().comparison().explains(offset.token()))
                .map(offset -> new Fix(
                        Points.moved(fix.point(), offset.east(), offset.north()),
                        Math.ceil(Math.hypot(fix.radius(), Math.hypot(offset.east(), offset.north()) / 2)),
                        fix.near()))
                .orElse(fix);
    }

    private static double closeness(double[] within) {
        double sum = 0;
        for (int i = 1; i < within.length; i++) {
            sum += within[i];
        }
        return sum;
    }

    /** Interpolates between the two distances at which the probability passes the quantile. */
    private static double radius(double[] within, double quantile) {
        for (int i = 0; i < METRES.size(); i++) {
            if (within[i + 1] >= quantile) {
                return i == 0
                        ? METRES.get(0)
                        : Math.ceil(METRES.get(i - 1)
                                * Math.pow(
                                        METRES.get(i) / METRES.get(i - 1),
                                        (quantile - within[i]) / (within[i + 1] - within[i])));
            }
        }
        return ANYWHERE_METRES;
    }
}
