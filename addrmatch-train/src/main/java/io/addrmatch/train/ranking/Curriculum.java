package io.addrmatch.train.ranking;

import io.addrmatch.Label;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.train.noise.Dice;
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
public final class Curriculum {
    /** A user's label counts for this many generated queries. */
    private static final int LABEL_WEIGHT = 4;

    private final AnalysedTable table;
    private final HeldOut split;
    private final Dice dice;

    /** Holds out the places with the given ids or, if there are none, some at random. */
    public Curriculum(AnalysedTable table, Set<String> heldOut, long seed) {
        this.table = table;
        this.dice = new Dice(~seed);
        this.split = heldOut.isEmpty()
                ? HeldOut.of(table.places().size(), dice)
                : HeldOut.of(
                        table.places().size(),
                        place -> heldOut.contains(table.places().get(place).id()));
    }

    public List<Integer> trainingPlaces() {
        return split.training();
    }

    /** Returns generated queries, and the user's. Each label's place must be in the table. */
    public List<Exercise> exercises(List<Label> labels) {
        List<Exercise> exercises = new ArrayList<>(Exercise.from(table, split, dice));
        Map<String, Integer> numbers = new HashMap<>();
        for (int place = 0; !labels.isEmpty() && place < table.places().size(); place++) {
            numbers.put(table.places().get(place).id(), place);
        }
        for (Label label : labels) {
            int place = label.placeId().map(numbers::get).orElse(-1);
            exercises.addAll(Collections.nCopies(LABEL_WEIGHT, new Exercise(label.text(), place, place >= 0, false)));
        }
        return exercises;
    }
}
