package io.addrmatch.spi;

import java.io.Closeable;
import java.util.List;

/** Guesses from a text alone where on the map it is. Thread-safe. */
public interface RegionProposer extends Closeable {
    /** An S2 cell, with the probability that the text's place is in it. */
    record Cell(long id, float probability) {}

    /**
     * Returns for each text at least one and at most {@code limit} cells, likeliest first.
     *
     * @param vectors what the index's encoder made of the texts. A model that shares its backbone starts from these.
     */
    List<List<Cell>> propose(List<String> texts, List<float[]> vectors, int limit);
}
