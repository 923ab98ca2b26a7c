package io.addrmatch.core.ranking;

import java.util.Arrays;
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
        int[] active = new int[0];
        for (int i = 0; i < layers.size(); i++) {
            active = active.length < values.length ? new int[values.length] : active;
            int count = 0;
            for (int j = 0; j < values.length; j++) {
                active[count] = j;
                count += (i == 0 ? values[j] != 0 : values[j] > 0) ? 1 : 0;
            }
            values = layers.get(i).apply(values, active, count);
        }
        return values;
    }

    List<Layer> layers() {
        return layers;
    }

    /** One linear map. */
    public static final class Layer {
        private static final int BLOCK = 8;

        private final float[] weights;
        private final float[] bias;

        /** Takes the weights input by input, and a bias for each output. */
        public Layer(float[] weights, float[] bias) {
            this.weights = weights.clone();
            this.bias = bias.clone();
        }

        /** Returns a copy of each input's weights, and then of the biases. */
        float[][] rows() {
            float[][] rows = new float[weights.length / bias.length + 1][];
            Arrays.setAll(
                    rows,
                    i -> i + 1 == rows.length
                            ? bias.clone()
                            : Arrays.copyOfRange(weights, i * bias.length, (i + 1) * bias.length));
            return rows;
        }

        /**
         * Sums the inputs that are not zero, about half, into eight outputs at a time. These rows are too short for the
         * JIT's vector loops, and registers beat them threefold in GeocodeBenchmark.
         */
        private float[] apply(float[] input, int[] active, int count) {
            float[] output = bias.clone();
            int width = output.length;
            int j = 0;
            for (; j + BLOCK <= width; j += BLOCK) {
                float s0 = 0, s1 = 0, s2 = 0, s3 = 0, s4 = 0, s5 = 0, s6 = 0, s7 = 0;
                for (int n = 0; n < count; n++) {
                    float x = input[active[n]];
                    int at = active[n] * width + j;
                    s0 += x * weights[at];
                    s1 += x * weights[at + 1];
                    s2 += x * weights[at + 2];
                    s3 += x * weights[at + 3];
                    s4 += x * weights[at + 4];
                    s5 += x * weights[at + 5];
                    s6 += x * weights[at + 6];
                    s7 += x * weights[at + 7];
                }
                output[j] += s0;
                output[j + 1] += s1;
                output[j + 2] += s2;
                output[j + 3] += s3;
                output[j + 4] += s4;
                output[j + 5] += s5;
                output[j + 6] += s6;
                output[j + 7] += s7;
            }
            for (; j < width; j++) {
                for (int n = 0; n < count; n++) {
                    output[j] += input[active[n]] * weights[active[n] * width + j];
                }
            }
            return output;
        }
    }
}
