package io.addrmatch.train.model;

import ai.djl.ndarray.NDArray;
import java.util.List;

/** A linear layer whose parameters belong to a {@link Trainer}. The weights have a row for each input. */
public record Linear(NDArray weights, NDArray bias) {

    /** Maps the last axis. The result belongs to the input's manager. */
    public NDArray apply(NDArray input) {
        return input.matMul(weights).add(bias);
    }

    String export(OnnxGraph graph, String input) {
        return graph.node(
                "Gemm",
                List.of(
                        input,
                        graph.floats(weights.toFloatArray(), weights.getShape().getShape()),
                        graph.floats(bias.toFloatArray(), bias.size())));
    }
}
