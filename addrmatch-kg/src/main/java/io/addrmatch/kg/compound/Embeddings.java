package io.addrmatch.kg.compound;

import io.addrmatch.Device;
import io.addrmatch.core.retrieval.Vectors;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.TextEncoder;
import java.io.Closeable;
import java.io.IOException;

/** The sites' vectors, and the encoder that puts a text into their space. It owns the encoder. */
public record Embeddings(Vectors vectors, TextEncoder encoder) implements Closeable {
    public static Embeddings open(GraphFiles files, Gazetteer gazetteer, Device device) throws IOException {
        return new Embeddings(
                files.readVectors(gazetteer.sites()), ModelRuntime.find().openEncoder(files.encoder(), device));
    }

    @Override
    public void close() throws IOException {
        encoder.close();
    }
}
