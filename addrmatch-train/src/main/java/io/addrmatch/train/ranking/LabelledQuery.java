package io.addrmatch.train.ranking;

import io.addrmatch.index.query.Request;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.train.noise.QueryMaker;
import io.addrmatch.train.noise.RandomSource;
import java.util.List;
import java.util.stream.Stream;

/**
 * A query whose answer is known.
 *
 * @param place the place that it means or is very near, or -1 for none
 * @param listed whether that place is the answer. If not, no place is.
 * @param hidden whether the search must act as if that place were not in the table
 * @param fromUser whether it is a label, and not generated
 */
public record LabelledQuery(String text, int place, boolean listed, boolean hidden, boolean fromUser) {
    private static final double ADDRESS_ALONE = 0.4;
    private static final double HIDDEN_TO_LOCATE = 0.3;

    /** The shares of queries with no right answer. They set how doubtful a partial match is. */
    private static final double HIDDEN = 0.21;

    private static final double NEARBY = 0.04;
    private static final double NOTHING = 0.04;

    /** The share that name a spot next to a place. The ranker is to find that place, which is then never a match. */
    private static final double BESIDE = 0.01;

    /** Takes a generated query. */
    LabelledQuery(String text, int place, boolean listed, boolean hidden) {
        this(text, place, listed, hidden, false);
    }

    /** Makes queries from a table. */
    static List<LabelledQuery> from(AnalysedTable table, HeldOut heldOut, int count, RandomSource random) {
        QueryMaker queries = new QueryMaker(table);
        List<RandomSource> rolls = Stream.generate(random::fork).limit(count).toList();
        return rolls.parallelStream()
                .map(roll -> make(table, queries, heldOut, roll))
                .toList();
    }

    private static LabelledQuery make(AnalysedTable table, QueryMaker queries, HeldOut heldOut, RandomSource random) {
        int place = queries.groups().pickPlace(random);
        if (random.chance(HIDDEN)) {
            int hidden = queries.groups().pick(heldOut::pickHidden, random);
            return new LabelledQuery(queries.queryFor(hidden, random), hidden, false, true);
        }
        if (random.chance(NEARBY)) {
            return new LabelledQuery(queries.queryNear(place, random), place, false, false);
        }
        if (random.chance(NOTHING)) {
            return new LabelledQuery(queries.queryForNothing(random), -1, false, false);
        }
        boolean beside = random.chance(BESIDE) && !table.profile(place).name().isEmpty();
        return new LabelledQuery(
                beside ? queries.queryBeside(place, random) : queries.queryFor(place, random), place, true, false);
    }

    /**
     * Makes queries for the locator, most of them for hidden places. An address alone may mean any place there, so it is always
     * asked for a hidden one.
     */
    static List<LabelledQuery> toLocate(AnalysedTable table, int count, RandomSource random) {
        QueryMaker queries = new QueryMaker(table);
        int size = table.places().size();
        List<RandomSource> rolls = Stream.generate(random::fork).limit(count).toList();
        return rolls.parallelStream()
                .map(roll -> {
                    int place = queries.groups().pick(draw -> draw.below(size), roll);
                    if (roll.chance(NEARBY) && !table.profile(place).name().isEmpty()) {
                        return new LabelledQuery(queries.queryBeside(place, roll), place, false, false);
                    }
                    if (roll.chance(ADDRESS_ALONE)) {
                        return new LabelledQuery(queries.addressOf(place, roll), place, false, true);
                    }
                    boolean hidden = roll.chance(HIDDEN_TO_LOCATE);
                    return new LabelledQuery(queries.queryFor(place, roll), place, !hidden, hidden);
                })
                .toList();
    }

    /** Returns a request as if the table lacked this query's place, if that is hidden. */
    Request hide(Request request, AnalysedTable table) {
        return hidden ? request.without(place, table.profile(place)) : request;
    }

    /** Leaves out the text, which may come from a user's labels. */
    @Override
    public String toString() {
        return "LabelledQuery[" + place + "]";
    }
}
