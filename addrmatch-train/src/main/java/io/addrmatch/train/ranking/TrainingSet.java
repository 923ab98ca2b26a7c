package io.addrmatch.train.ranking;

import io.addrmatch.Label;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.train.noise.RandomSource;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Which places the models train on, and which queries the rankers are fitted on. Both follow from the table and the
 * seed alone.
 */
public final class TrainingSet {
    private static final int PER_PLACE = 4;
    private static final int MOST = 60_000;
    private static final int MOST_TO_LOCATE = 30_000;

    /** A user's label counts for this many generated queries. */
    private static final int LABEL_WEIGHT = 4;

    /** So that labels of one kind do not outweigh all that a small table teaches. */
    private static final int PER_LABEL = 3 * LABEL_WEIGHT;

    private final AnalysedTable table;
    private final HeldOut split;
    private final RandomSource random;

    /** Holds out the places with the given ids or, if there are none, some at random. */
    public TrainingSet(AnalysedTable table, Set<String> heldOut, long seed) {
        this.table = table;
        this.random = new RandomSource(~seed);
        this.split = heldOut.isEmpty()
                ? HeldOut.of(table.places().size(), random)
                : HeldOut.of(
                        table.places().size(),
                        place -> heldOut.contains(table.places().get(place).id()));
    }

    public List<Integer> trainingPlaces() {
        return split.training();
    }

    public List<LabelledQuery> queriesToLocate() {
        return LabelledQuery.toLocate(table, Math.min(MOST_TO_LOCATE, count()), random);
    }

    private int count() {
        return Math.min(MOST, PER_PLACE * table.places().size());
    }

    /** Returns generated queries, and the user's. Each label's place must be in the table. */
    public List<LabelledQuery> queries(List<Label> labels) {
        List<LabelledQuery> queries = new ArrayList<>(LabelledQuery.from(
                table, split, Math.max(count(), Math.min(MOST, PER_LABEL * labels.size())), random));
        Map<String, Integer> numbers = new HashMap<>();
        for (int place = 0; !labels.isEmpty() && place < table.places().size(); place++) {
            numbers.put(table.places().get(place).id(), place);
        }
        for (Label label : labels) {
            int place = label.placeId().map(numbers::get).orElse(-1);
            queries.addAll(
                    Collections.nCopies(LABEL_WEIGHT, new LabelledQuery(label.text(), place, place >= 0, false, true)));
        }
        return queries;
    }
}
