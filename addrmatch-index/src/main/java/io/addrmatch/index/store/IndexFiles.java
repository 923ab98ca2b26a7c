package io.addrmatch.index.store;

import io.addrmatch.core.retrieval.GramIndex;
import java.nio.file.Path;

/** The files in one generation of an index. */
public record IndexFiles(Path generation) {
    public static final String KIND = "index";
    public static final int FORMAT = 1;

    /** The user's rows as they came, from which any later version can rebuild: gzipped JSON, one place a line. */
    public Path rows() {
        return generation.resolve("places.jsonl.gz");
    }

    public Path encoder() {
        return generation.resolve("encoder.onnx");
    }

    public Path regionModel() {
        return generation.resolve("region.onnx");
    }

    public Path quickRanker() {
        return generation.resolve("ranker-quick.json");
    }

    public Path thoroughRanker() {
        return generation.resolve("ranker-thorough.json");
    }

    Path divisions() {
        return generation.resolve("divisions.json");
    }

    /** The arrays of a {@link GramIndex}, little-endian, each after its length. */
    Path grams() {
        return generation.resolve("grams.bin");
    }

    Path columns() {
        return generation.resolve("columns.bin");
    }

    Path lucene() {
        return generation.resolve("lucene");
    }
}
