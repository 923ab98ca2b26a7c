package io.addrmatch.train.model;

import ai.djl.Device;
import ai.djl.engine.Engine;
import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import ai.djl.training.GradientCollector;
import ai.djl.training.optimizer.Optimizer;
import io.addrmatch.train.noise.Dice;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Owns the dense parameters of one model, and fits them by Adam with a learning rate that falls to 0. */
public final class Trainer implements AutoCloseable {
    /** DJL allows one gradient collector in a JVM, so builds that run side by side take turns step by step. */
    private static final Object GRADIENTS = new Object();

    static {
        // Unless told otherwise, DJL asks the cloud metadata address where it runs, and downloads native code.
        System.getProperties().putIfAbsent("OPT_OUT_TRACKING", "true");
        System.getProperties().putIfAbsent("ai.djl.offline", "true");
        // These models are too small to gain from more threads, and sums then do not depend on the core count.
        System.getProperties().putIfAbsent("ai.djl.pytorch.num_threads", "1");
    }

    private final Engine engine = Engine.getEngine("PyTorch");
    private final NDManager manager = engine.newBaseManager(Device.cpu());
    private final List<NDArray> parameters = new ArrayList<>();
    private final Optimizer optimizer;

    public Trainer(float learningRate, int steps) {
        optimizer = Optimizer.adam()
                .optLearningRateTracker((parameter, step) -> learningRate * Math.min(1, 2 * (1 - step / (steps + 1f))))
                .build();
    }

    /** Adds a linear layer with He's initial weights. */
    public Linear linear(int inputs, int outputs, Dice dice) {
        float[] weights = new float[inputs * outputs];
        for (int i = 0; i < weights.length; i++) {
            weights[i] = dice.gaussian(Math.sqrt(2.0 / inputs));
        }
        return new Linear(
                parameter(manager.create(weights, new Shape(inputs, outputs))),
                parameter(manager.zeros(new Shape(outputs))));
    }

    /**
     * Takes one step down a loss. Arrays made from the manager that {@code loss} is given are freed afterwards, and
     * {@code afterBackward} may read their gradients before that.
     *
     * <p>A loss must make its constants as arrays of that manager. DJL's overloads that take a number, such as {@code
     * mul(2f)}, let go of its memory while the backward pass still reads it, which now and then gives wrong gradients.
     */
    public void step(Function<NDManager, NDArray> loss, Runnable afterBackward) {
        try (NDManager batch = manager.newSubManager()) {
            synchronized (GRADIENTS) {
                try (GradientCollector collector = engine.newGradientCollector()) {
                    collector.backward(loss.apply(batch));
                }
            }
            afterBackward.run();
            for (int i = 0; i < parameters.size(); i++) {
                try (NDArray gradient = parameters.get(i).getGradient()) {
                    optimizer.update(String.valueOf(i), parameters.get(i), gradient);
                }
            }
        }
    }

    /** Runs a forward pass only, and returns its values. */
    public float[] evaluate(Function<NDManager, NDArray> pass) {
        try (NDManager batch = manager.newSubManager()) {
            return pass.apply(batch).toFloatArray();
        }
    }

    @Override
    public void close() {
        manager.close();
    }

    private NDArray parameter(NDArray array) {
        array.setRequiresGradient(true);
        parameters.add(array);
        return array;
    }
}
