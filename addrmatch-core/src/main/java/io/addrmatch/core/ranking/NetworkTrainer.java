package io.addrmatch.core.ranking;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;

/** Fits a {@link Network} by Adam with weight decay, in plain Java. The caller gives the loss, as its slope. Not thread-safe. */
public final class NetworkTrainer {
    private static final float MEAN_DECAY = 0.9f;
    private static final float SQUARE_DECAY = 0.999f;
    private static final float EPSILON = 1e-6f;

    /** The values of each layer for one input, from which {@link #backward} goes on. */
    public static final class Pass {
        private final float[][] values;

        private Pass(float[][] values) {
            this.values = values;
        }

        public float[] outputs() {
            return values[values.length - 1];
        }
    }

    /** A row for each input and a last one of biases, with their gradients and Adam's two moments. */
    private static final class Layer {
        final float[][] weights;

        /** What the weights decay towards. */
        final float[][] anchors;

        final float[][] gradients;
        final float[][] means;
        final float[][] squares;

        Layer(float[][] weights, float[][] anchors) {
            this.weights = weights;
            this.anchors = anchors;
            gradients = new float[weights.length][weights[0].length];
            means = new float[weights.length][weights[0].length];
            squares = new float[weights.length][weights[0].length];
        }

        static Layer random(int inputs, int outputs, RandomGenerator random) {
            float[][] weights = new float[inputs + 1][outputs];
            for (int i = 0; i < inputs; i++) {
                for (int j = 0; j < outputs; j++) {
                    weights[i][j] = (float) (random.nextGaussian() / Math.sqrt(inputs));
                }
            }
            return new Layer(weights, new float[inputs + 1][outputs]);
        }
    }

    private final List<Layer> layers = new ArrayList<>();
    private final float weightDecay;
    private int steps;

    /** Starts from random weights. Takes the number of inputs, and then each layer's width. */
    public NetworkTrainer(RandomGenerator random, float weightDecay, int... widths) {
        this.weightDecay = weightDecay;
        for (int i = 1; i < widths.length; i++) {
            layers.add(Layer.random(widths[i - 1], widths[i], random));
        }
    }

    /** Starts from a fitted network, and decays towards that, so that what the new examples do not speak of stays. */
    public NetworkTrainer(Network prior, float weightDecay) {
        this.weightDecay = weightDecay;
        prior.layers().forEach(layer -> layers.add(new Layer(layer.rows(), layer.rows())));
    }

    public Pass forward(float[] input) {
        float[][] values = new float[layers.size() + 1][];
        values[0] = input;
        for (int n = 0; n < layers.size(); n++) {
            float[][] weights = layers.get(n).weights;
            float[] output = weights[weights.length - 1].clone();
            for (int i = 0; i < values[n].length; i++) {
                if (isActive(values[n][i], n)) {
                    addTo(output, values[n][i], weights[i]);
                }
            }
            values[n + 1] = output;
        }
        return new Pass(values);
    }

    /** Adds to the next step the slope of the loss at each output of a pass. */
    public void backward(Pass pass, float[] slopes) {
        float[] error = slopes;
        for (int n = layers.size() - 1; n >= 0; n--) {
            Layer layer = layers.get(n);
            float[] input = pass.values[n];
            float[] below = new float[n == 0 ? 0 : input.length];
            addTo(layer.gradients[input.length], 1, error);
            for (int i = 0; i < input.length; i++) {
                if (isActive(input[i], n)) {
                    addTo(layer.gradients[i], input[i], error);
                    for (int j = 0; n > 0 && j < error.length; j++) {
                        below[i] += layer.weights[i][j] * error[j];
                    }
                }
            }
            error = below;
        }
    }

    /** Moves the weights down the slopes that have been added since the last step. */
    public void step(float rate) {
        steps++;
        float correction = (float) (Math.sqrt(1 - Math.pow(SQUARE_DECAY, steps)) / (1 - Math.pow(MEAN_DECAY, steps)));
        for (Layer layer : layers) {
            for (int i = 0; i < layer.weights.length; i++) {
                float[] weights = layer.weights[i];
                float[] anchors = layer.anchors[i];
                float[] gradients = layer.gradients[i];
                float[] means = layer.means[i];
                float[] squares = layer.squares[i];
                for (int j = 0; j < weights.length; j++) {
                    means[j] = MEAN_DECAY * means[j] + (1 - MEAN_DECAY) * gradients[j];
                    squares[j] = SQUARE_DECAY * squares[j] + (1 - SQUARE_DECAY) * gradients[j] * gradients[j];
                    weights[j] -= rate
                            * (correction * means[j] / ((float) Math.sqrt(squares[j]) + EPSILON)
                                    + weightDecay * (weights[j] - anchors[j]));
                }
                Arrays.fill(gradients, 0);
            }
        }
    }

    /** Returns the network as it is now. An input that was never seen gets the prior's weight or none, and not a random one. */
    public Network network() {
        List<Network.Layer> fitted = new ArrayList<>();
        for (Layer layer : layers) {
            int inputs = layer.weights.length - 1;
            int outputs = layer.weights[0].length;
            float[] flat = new float[inputs * outputs];
            for (int i = 0; i < inputs; i++) {
                boolean seen = !Arrays.equals(layer.squares[i], new float[outputs]);
                System.arraycopy(seen ? layer.weights[i] : layer.anchors[i], 0, flat, i * outputs, outputs);
            }
            fitted.add(new Network.Layer(flat, layer.weights[inputs]));
        }
        return new Network(fitted);
    }

    private static boolean isActive(float value, int layer) {
        return layer == 0 ? value != 0 : value > 0;
    }

    private static void addTo(float[] sum, float factor, float[] row) {
        for (int j = 0; j < sum.length; j++) {
            sum[j] += factor * row[j];
        }
    }
}
