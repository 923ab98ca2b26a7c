package io.addrmatch.train.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.io.IOException;
import java.util.List;

/**
 * The trainable part that turns a text into a unit vector. Heads and losses are written over it.
 *
 * @param <I> a text made ready for it
 */
interface Backbone<I> {

    int dimensions();

    /** Does the work on a text that needs no weights. Thread-safe. */
    I prepare(String text);

    /** Returns a row for each text, through which gradients flow. */
    NDArray forward(NDManager batch, List<I> texts);

    /** Applies the gradients of the forward passes since the last call, to weights that the trainer does not own. */
    default void update() {}

    /** Adds the graph's inputs and the same computation as {@link #forward}, and returns the vector's name. */
    String export(OnnxGraph graph) throws IOException;
}
