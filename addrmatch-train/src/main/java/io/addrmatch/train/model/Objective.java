package io.addrmatch.train.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What is trained over a {@link Backbone}: a head, its loss, and its part of the exported graph. */
interface Objective<I> {

    /** A noisy query for a place, and the place's own text. */
    record Pair<I>(int place, I query, I document) {}

    NDArray loss(NDManager batch, List<Pair<I>> pairs);

    void export(Path file) throws IOException;
}
