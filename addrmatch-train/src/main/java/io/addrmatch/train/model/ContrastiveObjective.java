package io.addrmatch.train.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** InfoNCE: a query should be closer to its own place than to the other places of its batch. */
record ContrastiveObjective<I>(Backbone<I> backbone) implements Objective<I> {
    private static final float TEMPERATURE = 0.05f;

    @Override
    public NDArray loss(NDManager batch, List<Pair<I>> pairs) {
        NDArray queries =
                backbone.forward(batch, pairs.stream().map(Pair::query).toList());
        NDArray documents =
                backbone.forward(batch, pairs.stream().map(Pair::document).toList());
        return InfoNce.loss(batch, queries, documents, TEMPERATURE);
    }

    @Override
    public void export(Path file) throws IOException {
        OnnxExport encoder = backbone::export;
        encoder.write(file);
    }
}
