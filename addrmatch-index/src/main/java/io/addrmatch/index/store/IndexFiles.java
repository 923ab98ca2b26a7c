package io.addrmatch.index.store;

import io.addrmatch.core.retrieval.GramIndex;
import java.nio.file.Path;

/** The files in one generation of an index. */
public record IndexFiles(Path generation) {
    public static final String KIND = "index";

    /** Format 2 adds updates, pretrained models and the wide ranker. Format 1 is read as it is. */
    public static final int FORMAT = 2;

    public static final String ROWS = "places.jsonl.gz";

    /** The user's rows as they came, from which any later version can rebuild. */
    public RawRows rows() {
        return new RawRows(generation.resolve(ROWS));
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

    /** Absent in format 1. */
    public Path wideRanker() {
        return generation.resolve("ranker-wide.json");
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

    /** The numbers of the places that updates have removed, as an array after its length. Absent until there is an update. */
    Path removed() {
        return generation.resolve("removed.bin");
    }

    Path lucene() {
        return generation.resolve("lucene");
    }
}
