package io.addrmatch.train.model;

import io.addrmatch.onnx.ModelContract;
import java.io.IOException;
import java.nio.file.Path;

/** An encoder that can be written out. */
@FunctionalInterface
public interface OnnxExport {
    /** Adds the inputs and the computation to an empty graph, and returns the name of the unit vectors. */
    String addTo(OnnxGraph graph) throws IOException;

    default void write(Path file) throws IOException {
        OnnxGraph graph = new OnnxGraph();
        graph.write(addTo(graph), ModelContract.EMBEDDING, file);
    }
}
