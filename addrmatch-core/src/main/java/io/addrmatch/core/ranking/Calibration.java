package io.addrmatch.core.ranking;

import java.util.Arrays;
import java.util.List;

/**
 * Turns the scores of competing candidates into probabilities. "None of them" competes too, with a score of 0, so the
 * probabilities add up to less than 1.
 */
public record Calibration(double slope, double offset) {
    public static final Calibration IDENTITY = new Calibration(1, 0);

    /** The scores of one query's candidates, and which was right, or -1 for none. */
    public static final class Outcome {
        private final float[] scores;
        private final int right;

        public Outcome(float[] scores, int right) {
            this.scores = scores;
            this.right = right;
        }
    }

    public double[] probabilities(float[] scores) {
        double top = 0;
        for (float score : scores) {
            top = Math.max(top, slope * score + offset);
        }
        double[] probabilities = new double[scores.length];
        double total = Math.exp(-top);
        for (int i = 0; i < scores.length; i++) {
            probabilities[i] = Math.exp(slope * scores[i] + offset - top);
            total += probabilities[i];
        }
        for (int i = 0; i < scores.length; i++) {
            probabilities[i] /= total;
        }
        return probabilities;
    }

    /** Finds the calibration under which outcomes that the scorer was not trained on are likeliest. */
    public static Calibration fit(List<Outcome> outcomes) {
        Calibration best = IDENTITY;
        double bestLoss = best.loss(outcomes);
        double step = 0.25;
        while (step > 0.004) {
            Calibration before = best;
            for (Calibration neighbour : before.neighbours(step)) {
                double loss = neighbour.loss(outcomes);
                if (loss < bestLoss) {
                    best = neighbour;
                    bestLoss = loss;
                }
            }
            step /= best.equals(before) ? 2 : 1;
        }
        return best;
    }

    private List<Calibration> neighbours(double step) {
        return List.of(
                new Calibration(slope * (1 + step), offset),
                new Calibration(slope / (1 + step), offset),
                new Calibration(slope, offset + step),
                new Calibration(slope, offset - step));
    }

    /** Starts from a penalty for leaving the identity, so that a few easy outcomes cannot claim certainty. */
    private double loss(List<Outcome> outcomes) {
        double loss = 40 * (slope - 1) * (slope - 1) + 4 * offset * offset;
        for (Outcome outcome : outcomes) {
            double[] probabilities = probabilities(outcome.scores);
            double right = outcome.right >= 0
                    ? probabilities[outcome.right]
                    : 1 - Arrays.stream(probabilities).sum();
            loss -= Math.log(Math.max(right, 1e-9));
        }
        return loss;
    }
}
