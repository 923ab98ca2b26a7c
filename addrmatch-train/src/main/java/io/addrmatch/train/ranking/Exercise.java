package io.addrmatch.train.ranking;

import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.train.noise.Dice;
import io.addrmatch.train.noise.QueryMaker;
import java.util.List;
import java.util.stream.Stream;

/**
 * A query whose answer is known.
 *
 * @param place the place that it means or is very near, or -1 for none
 * @param listed whether that place is the answer. If not, no place is.
 * @param hidden whether the search must act as if that place were not in the table
 */
public record Exercise(String text, int place, boolean listed, boolean hidden) {
    private static final int PER_PLACE = 4;
    private static final int FEWEST = 12_000;
    private static final int MOST = 100_000;

    /** The shares of queries with no right answer. They set how doubtful a partial match is. */
    private static final double HIDDEN = 0.15;

    private static final double NEARBY = 0.04;
    private static final double NOTHING = 0.04;

    /** Makes queries from a table. */
    public static List<Exercise> from(AnalysedTable table, HeldOut heldOut, Dice dice) {
        QueryMaker queries = new QueryMaker(table);
        int size = table.places().size();
        List<Dice> rolls = Stream.generate(dice::fork)
                .limit(Math.max(FEWEST, Math.min(MOST, (long) PER_PLACE * size)))
                .toList();
        return rolls.parallelStream()
                .map(roll -> make(queries, size, heldOut, roll))
                .toList();
    }

    private static Exercise make(QueryMaker queries, int size, HeldOut heldOut, Dice dice) {
        int place = dice.below(size);
        if (dice.chance(HIDDEN)) {
            int hidden = heldOut.pickHidden(dice);
            return new Exercise(queries.queryFor(hidden, dice), hidden, false, true);
        }
        if (dice.chance(NEARBY)) {
            return new Exercise(queries.queryNear(place, dice), place, false, false);
        }
        if (dice.chance(NOTHING)) {
            return new Exercise(queries.queryForNothing(dice), -1, false, false);
        }
        return new Exercise(queries.queryFor(place, dice), place, true, false);
    }

    /** Leaves out the text, which may come from a user's labels. */
    @Override
    public String toString() {
        return "Exercise[" + place + "]";
    }
}
