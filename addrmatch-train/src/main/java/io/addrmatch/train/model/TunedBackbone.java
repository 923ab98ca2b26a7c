package io.addrmatch.train.model;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import io.addrmatch.onnx.Subwords;
import io.addrmatch.train.PretrainedModel.Pooling;
import io.addrmatch.train.pretrained.BertNetwork;
import io.addrmatch.train.pretrained.BertOnnx;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;

/** A pretrained backbone whose layers are being fine-tuned. Their weights belong to the trainer, which updates them. */
record TunedBackbone(BertNetwork network, int dimensions, Subwords subwords, Pooling pooling, boolean quantised)
        implements Backbone<long[]> {
    @Override
    public long[] prepare(String text) {
        return subwords.of(text);
    }

    @Override
    public NDArray forward(NDManager batch, List<long[]> texts) {
        try {
            return network.forward(batch, texts, pooling, true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public String export(OnnxGraph graph) throws IOException {
        return snapshot().addTo(graph);
    }

    /** Returns the encoder as it now is. */
    OnnxExport snapshot() {
        return BertOnnx.of(network.tuned(), pooling, quantised);
    }
}
