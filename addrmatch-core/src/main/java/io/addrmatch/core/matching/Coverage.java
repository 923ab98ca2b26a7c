package io.addrmatch.core.matching;

import java.util.function.IntPredicate;

/**
 * How much of a text a query has, and what the query has where the rest should be. All weights are sums of {@link
 * io.addrmatch.core.text.Tokens#weight}.
 *
 * @param fragments in how many separate runs the query has it
 * @param replacedInside the weight of what the query has in place of an inner part
 * @param inserted the weight of what the query has between two parts that the text has side by side
 * @param otherLabel whether the query has another number, letter or bearing for one of the text's, as in 2期 for 3期
 * @param contradicted how many tokens are in the longest telling part that the query says something else for
 */
public record Coverage(
        float found,
        float missing,
        float missingPeak,
        int missingTokens,
        int missingLabels,
        int fragments,
        int typos,
        boolean hasStart,
        boolean hasEnd,
        float replacedInside,
        float replacedAtEdge,
        float inserted,
        float extendedBefore,
        float extendedAfter,
        boolean otherLabel,
        int contradicted) {

    /**
     * Measures an alignment. A division that the query lacks is never counted as missing.
     *
     * @param stray whether a position of the query holds a token that should have been explained and is not
     * @param plainOnly whether a room or a landmark that the query lacks is not counted either
     */
    public static Coverage of(Alignment alignment, IntPredicate stray, boolean plainOnly) {
        return new CoverageMeter(alignment, stray).measure(plainOnly);
    }

    public float share() {
        return found == 0 ? 0 : found / (found + missing);
    }

    public boolean isWhole() {
        return fragments == 1 && missingTokens == 0;
    }
}
