package io.addrmatch.index.ranking;

import io.addrmatch.core.ranking.Calibration;
import io.addrmatch.core.ranking.Network;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Weighs evidence with a network that was fitted to the table. Immutable.
 *
 * @param network takes a candidate's {@link Signal}s, and gives a score for each probability of a {@link Ranked}
 */
public record Ranker(Network network, Calibration calibration) {
    public static final int SAME = 0;
    public static final int NEAR = 1;
    public static final int ON_ROAD = 2;
    public static final int OUTPUTS = 3;

    /** About a block, and more than the error of most tables' points. */
    public static final double NEAR_METRES = 300;

    public Ranking rank(Shortlist shortlist) {
        List<Candidate> candidates = shortlist.candidates();
        float[][] outputs = new float[candidates.size()][];
        float[] scores = new float[candidates.size()];
        for (int i = 0; i < scores.length; i++) {
            outputs[i] = network.apply(candidates.get(i).signals());
            scores[i] = outputs[i][SAME];
        }
        double[] same = calibration.probabilities(scores);
        if (shortlist.request().query().bias() != null) {
            shiftTowardBias(shortlist, same);
        }
        List<Ranked> ranked = new ArrayList<>(same.length);
        for (int i = 0; i < same.length; i++) {
            double near = sigmoid(outputs[i][NEAR]);
            ranked.add(new Ranked(candidates.get(i), same[i], near, Math.max(near, sigmoid(outputs[i][ON_ROAD]))));
        }
        ranked.sort((a, b) -> Double.compare(b.same(), a.same()));
        return new Ranking(shortlist.request(), ranked);
    }

    /** A bias moves probability among the candidates. It does not make it likelier that the place is among them. */
    private static void shiftTowardBias(Shortlist shortlist, double[] probabilities) {
        double before = Arrays.stream(probabilities).sum();
        for (int i = 0; i < probabilities.length; i++) {
            probabilities[i] *=
                    shortlist.request().proximity(shortlist.candidates().get(i).location());
        }
        double after = Arrays.stream(probabilities).sum();
        Arrays.setAll(probabilities, i -> after == 0 ? 0 : probabilities[i] * before / after);
    }

    private static double sigmoid(float score) {
        return 1 / (1 + Math.exp(-score));
    }
}
