package io.addrmatch.core.ranking;

import com.google.gson.Gson;
import io.addrmatch.StoredFolderException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * Weighs named evidence with a fitted network. Immutable.
 *
 * @param features the names of the network's inputs, by which a ranker fitted on other evidence is refused
 * @param network its first output is the score by which candidates compete. Any others are log-odds of their own.
 */
public record Ranker(List<String> features, Network network, Calibration calibration) {

    public static Ranker read(Path file, List<String> features) throws IOException {
        Ranker ranker = fromJson(Files.readString(file));
        if (!ranker.features.equals(features)) {
            throw new StoredFolderException(
                    StoredFolderException.Reason.OUTDATED,
                    file,
                    "was fitted on other evidence; run 'addrmatch rebuild' on the folder");
        }
        return ranker;
    }

    /** Reads what {@link #write} wrote, whatever its features. */
    public static Ranker fromJson(String json) {
        return new Gson().fromJson(json, Ranker.class);
    }

    public void write(Path file) throws IOException {
        Files.writeString(file, new Gson().toJson(this));
    }

    /**
     * Returns each candidate's outputs as probabilities. The first is that it is the right one of those that compete
     * with it, which are those with the same number in {@code groups}.
     */
    public double[][] probabilities(List<float[]> evidence, int[] groups) {
        double[][] probabilities = new double[evidence.size()][];
        float[] scores = new float[evidence.size()];
        int lastGroup = 0;
        for (int i = 0; i < scores.length; i++) {
            float[] outputs = network.apply(evidence.get(i));
            scores[i] = outputs[0];
            probabilities[i] = new double[outputs.length];
            for (int output = 1; output < outputs.length; output++) {
                probabilities[i][output] = 1 / (1 + Math.exp(-outputs[output]));
            }
            lastGroup = Math.max(lastGroup, groups[i]);
        }
        float[] competing = new float[scores.length];
        for (int group = 0; group <= lastGroup; group++) {
            for (int i = 0; i < scores.length; i++) {
                competing[i] = groups[i] == group ? scores[i] : Float.NEGATIVE_INFINITY;
            }
            double[] shares = calibration.probabilities(competing);
            for (int i = 0; i < scores.length; i++) {
                probabilities[i][0] += shares[i];
            }
        }
        return probabilities;
    }
}
