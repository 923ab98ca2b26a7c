package io.addrmatch.train.ranking;

import io.addrmatch.Area;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Progress;
import io.addrmatch.Query;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.text.Door;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.Search;
import io.addrmatch.index.Stage;
import io.addrmatch.index.decision.Decider;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.ranking.Signal;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.train.noise.Dice;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Fits an index's rankers by running exercises through the same search that will serve queries. */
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

    private record Attempt(Exercise exercise, Shortlist shortlist) {}

    /** One step of the search, which turns attempts into lessons. */
    @FunctionalInterface
    private interface Step {
        List<Attempt> run(List<Attempt> attempts) throws IOException;
    }

    private final AnalysedTable table;
    private final Search search;
    private final Decider decider;

    public RankerFitting(AnalysedTable table, OpenIndex index, Set<Stage> leftOut) throws IOException {
        GeocodeOptions defaults = GeocodeOptions.builder().build();
        this.table = table;
        this.search = new Search(index, defaults, leftOut);
        this.decider = new Decider(index.places(), defaults.threshold());
    }

    /** Runs only the last of the exercises through the models if each is costly, as with a pretrained encoder. */
    public Rankers fit(List<Exercise> exercises, boolean costly, Dice dice, Progress progress) {
        NetworkTraining training = new NetworkTraining(Signal.LABELS, HIDDEN_UNITS, NEAR_WEIGHT, ON_ROAD_WEIGHT);
        Ranker quick = training.fit(
                lessons(exercises, attempts -> attempts, progress, "Sampling (1/3)"), dice, progress, "Fitting (1/3)");
        Ranker wide = training.fit(
                lessons(exercises, attempts -> lookWider(attempts, quick), progress, "Sampling (2/3)"),
                dice,
                progress,
                "Fitting (2/3)");
        List<Exercise> affordable =
                exercises.subList(costly ? Math.max(0, exercises.size() - MOST_COSTLY) : 0, exercises.size());
        List<Lesson> withModels =
                lessons(affordable, attempts -> askModels(lookWider(attempts, quick)), progress, "Sampling (3/3)");
        return new Rankers(quick, wide, training.fit(withModels, dice, progress, "Fitting (3/3)"));
    }

    private List<Lesson> lessons(List<Exercise> exercises, Step step, Progress progress, String task) {
        return Lesson.gather(exercises, chunk -> lessons(chunk, step), progress, task);
    }

    private List<Lesson> lessons(List<Exercise> exercises, Step step) {
        try {
            List<Attempt> attempts = new ArrayList<>();
            for (Exercise exercise : exercises) {
                Request request = search.normalise(query(exercise));
                attempts.add(new Attempt(
                        exercise, search.quickLook(exercise.hidden() ? request.without(exercise.place()) : request)));
            }
            return step.run(attempts).stream().map(this::lesson).toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Lesson lesson(Attempt attempt) {
        Exercise exercise = attempt.exercise();
        List<Candidate> candidates = attempt.shortlist().candidates();
        return new Lesson(
                candidates.stream().map(Candidate::values).toList(),
                candidates.size(),
                exercise.listed()
                        ? candidates.stream().map(Candidate::place).toList().indexOf(exercise.place())
                        : -1,
                candidates.stream()
                        .map(candidate -> exercise.place() < 0 ? new float[2] : targets(candidate, exercise.place()))
                        .toList());
    }

    private float[] targets(Candidate candidate, int place) {
        double metres = candidate.location().metresTo(table.places().get(place).location());
        float near = (float) (1 / (1 + Math.exp((metres - Ranked.NEAR_METRES) / BLUR_METRES)));
        boolean sameRoad = candidate.profile().doors().stream()
                .anyMatch(ours -> table.profile(place).doors().stream()
                        .anyMatch(theirs -> ours.compareStreet(theirs) != Door.Street.OTHER));
        return new float[] {near, sameRoad ? 1 : near};
    }

    /** Puts a circle of 200 m to 50 km around some places, since a filter leaves a candidate fewer rivals. */
    private Query query(Exercise exercise) {
        Dice dice = new Dice(exercise.text().hashCode());
        Query query = Query.of(exercise.text());
        return exercise.place() >= 0 && dice.chance(FILTERED)
                ? query.within(
                        new Area.Circle(table.places().get(exercise.place()).location(), 200 << dice.below(9)))
                : query;
    }

    private List<Attempt> lookWider(List<Attempt> attempts, Ranker quick) throws IOException {
        List<Attempt> doubtful = new ArrayList<>();
        for (Attempt attempt : attempts) {
            if (attempt.exercise().text().hashCode() % SETTLED_SHARE == 0
                    || !decider.isSettled(Ranking.of(attempt.shortlist(), quick))) {
                doubtful.add(new Attempt(attempt.exercise(), search.wideLook(attempt.shortlist())));
            }
        }
        return doubtful;
    }

    private List<Attempt> askModels(List<Attempt> doubtful) throws IOException {
        List<Shortlist> shortlists = doubtful.stream().map(Attempt::shortlist).toList();
        List<float[]> vectors = search.encode(shortlists);
        List<Shortlist> extended = search.retrieve(shortlists, vectors, search.proposeRegions(shortlists, vectors));
        return IntStream.range(0, doubtful.size())
                .mapToObj(i -> new Attempt(doubtful.get(i).exercise(), extended.get(i)))
                .toList();
    }
}
