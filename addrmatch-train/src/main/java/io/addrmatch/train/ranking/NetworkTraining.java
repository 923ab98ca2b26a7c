package io.addrmatch.train.ranking;

import io.addrmatch.Progress;
import io.addrmatch.core.ranking.Calibration;
import io.addrmatch.core.ranking.Network;
import io.addrmatch.core.ranking.NetworkTrainer;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.train.noise.RandomSource;
import java.util.ArrayList;
import java.util.List;

/** Fits one {@link Ranker} to examples, and calibrates it on some that it did not see. */
final class NetworkTraining {
    private static final int BATCH = 64;
    private static final Schedule AFRESH = new Schedule(5, 1500, 0.006f, 1);
    private static final Schedule ADAPTING = new Schedule(4, 0, 0.006f, 2000);
    private static final float WEIGHT_DECAY = 0.05f;
    private static final int CALIBRATION_SHARE = 10;

    /** Most candidates are soon known to be wrong, and teach too little to be worth going back through the network. */
    private static final float NEGLIGIBLE = 0.002f;

    private final List<String> features;
    private final float[] targetWeights;

    private final int[] widths;

    /** Takes the names of the inputs, the width of the first layer, and the weight in the loss of each output after the first. */
    NetworkTraining(List<String> features, int hiddenUnits, float... targetWeights) {
        this.features = features;
        this.targetWeights = targetWeights.clone();

        this.widths = new int[] {features.size(), hiddenUnits, hiddenUnits / 2, 1 + targetWeights.length};
    }

    /**
     * How long and how fast a network is trained.
     *
     * @param enough with fewer examples the rate is lower. Adam's first steps are of full size whatever the evidence, so a handful of
     *     examples would only shake a prior.
     */
    private record Schedule(int epochs, int fewestSteps, float fullRate, int enough) {
        float rate(int examples) {
            return fullRate * Math.min(1, (float) examples / enough);
        }
    }

    /** Fits a ranker from random weights. */
    Ranker fit(List<TrainingExample> examples, RandomSource random, Progress progress, String task) {
        return fit(
                new NetworkTrainer(random.generator(), WEIGHT_DECAY, widths), AFRESH, examples, random, progress, task);
    }

    /** Fits a ranker from a prior. The fewer the examples, the closer it stays to that. */
    Ranker adapt(Prior prior, List<TrainingExample> examples, RandomSource random, Progress progress, String task) {
        return fit(
                new NetworkTrainer(prior.read().network(), WEIGHT_DECAY), ADAPTING, examples, random, progress, task);
    }

    private Ranker fit(
            NetworkTrainer trainer,
            Schedule schedule,
            List<TrainingExample> all,
            RandomSource random,
            Progress progress,
            String task) {
        List<TrainingExample> examples = new ArrayList<>(
                all.stream().filter(example -> example.size() > 0).toList());
        random.shuffle(examples);
        int reserved = examples.size() / CALIBRATION_SHARE;
        List<TrainingExample> training = new ArrayList<>(examples.subList(reserved, examples.size()));
        int steps =
                training.isEmpty() ? 0 : Math.max(schedule.fewestSteps(), schedule.epochs() * training.size() / BATCH);
        for (int step = 0, next = training.size(); step < steps; step++) {
            for (int n = 0; n < BATCH; n++, next++) {
                if (next == training.size()) {
                    random.shuffle(training);
                    next = 0;
                }
                learn(trainer, training.get(next));
            }
            trainer.step(schedule.rate(training.size()) * Math.min(1, 2 * (1 - (float) step / steps)));
            progress.update(task, step + 1L, steps);
        }
        return calibrate(trainer.network(), examples.subList(0, reserved));
    }

    private Ranker calibrate(Network network, List<TrainingExample> unseen) {
        List<Calibration.Outcome> outcomes = new ArrayList<>();
        for (TrainingExample example : unseen) {
            float[] scores = new float[example.competing];
            for (int i = 0; i < scores.length; i++) {
                scores[i] = network.apply(example.evidence.get(i))[0];
            }
            outcomes.add(new Calibration.Outcome(scores, example.right));
        }
        return new Ranker(features, network, Calibration.fit(outcomes));
    }

    /** The loss is the cross-entropy over the list and "none of them", plus that of each candidate's other outputs. */
    private void learn(NetworkTrainer trainer, TrainingExample example) {
        List<NetworkTrainer.Pass> passes = new ArrayList<>(example.size());
        float[] scores = new float[example.competing];
        for (int i = 0; i < example.size(); i++) {
            passes.add(trainer.forward(example.evidence.get(i)));
        }
        for (int i = 0; i < scores.length; i++) {
            scores[i] = passes.get(i).outputs()[0];
        }
        double[] shares = Calibration.IDENTITY.probabilities(scores);
        for (int i = 0; i < example.size(); i++) {
            float[] outputs = passes.get(i).outputs();
            float[] slopes = new float[outputs.length];
            slopes[0] = i < shares.length ? (float) shares[i] - (i == example.right ? 1 : 0) : 0;
            float most = Math.abs(slopes[0]);
            for (int output = 1; output < outputs.length; output++) {
                float probability = (float) (1 / (1 + Math.exp(-outputs[output])));
                slopes[output] = targetWeights[output - 1]
                        * (probability - example.targets.get(i)[output - 1]);
                most = Math.max(most, Math.abs(slopes[output]));
            }
            if (most > NEGLIGIBLE) {
                trainer.backward(passes.get(i), slopes);
            }
        }
    }
}
