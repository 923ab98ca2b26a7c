package io.addrmatch.core.ranking;

import java.util.List;

/**
 * A small fully connected network with ReLU between its layers. It runs in Java because it scores a handful of
 * candidates at a time, in less than a call into a native runtime costs. Immutable.
 */
public final class Network {
    private final List<Layer> layers;

    public Network(List<Layer> layers) {
        this.layers = List.copyOf(layers);
    }

    public float[] apply(float[] input) {
        float[] values = input;
        for (int i = 0; i < layers.size(); i++) {
            values = layers.get(i).apply(values, i > 0);
        }
        return values;
    }

    /** One linear map. */
    public static final class Layer {
        private final float[][] weights;
        private final float[] bias;

        /** Takes a row of weights for each input, and a bias for each output. The caller gives up the arrays. */
        public Layer(float[][] weights, float[] bias) {
            this.weights = weights;
            this.bias = bias;
        }

        /** Adds row by row, which the JIT vectorises and which skips the many inputs that are zero. */
        private float[] apply(float[] input, boolean rectify) {
            float[] output = bias.clone();
            for (int i = 0; i < weights.length; i++) {
                float x = input[i];
                if (rectify ? x > 0 : x != 0) {
                    float[] row = weights[i];
                    for (int j = 0; j < output.length; j++) {
                        output[j] += x * row[j];
                    }
                }
            }
            return output;
        }
    }
}
