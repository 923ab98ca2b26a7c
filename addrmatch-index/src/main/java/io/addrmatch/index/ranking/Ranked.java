package io.addrmatch.index.ranking;

/**
 * A candidate and what the ranker makes of it, as probabilities.
 *
 * @param same that it is the very place
 * @param near that it is within {@link #NEAR_METRES} of the place
 * @param onRoad that it is that near, or else on the place's road
 */
public record Ranked(Candidate candidate, double same, double near, double onRoad) {
    /** About a block, and more than the error of most tables' points. */
    public static final double NEAR_METRES = 300;
}
