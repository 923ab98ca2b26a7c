package io.addrmatch.train.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import java.util.stream.LongStream;

/** The contrastive loss. */
final class InfoNce {
    private InfoNce() {}

    /** Query {@code i} should be closest to target {@code i}. Targets beyond the last query's are negatives for all. */
    static NDArray loss(NDManager batch, NDArray queries, NDArray targets, float temperature) {
        NDArray logProbabilities = queries.div(batch.create(temperature))
                .matMul(targets.transpose())
                .logSoftmax(1);
        NDArray own = batch.create(
                        LongStream.range(0, queries.getShape().get(0)).toArray())
                .expandDims(1);
        return logProbabilities.gather(own, 1).mean().neg();
    }
}
