package io.addrmatch.onnx;

/** The names that a model file uses for its input, outputs and metadata. */
public final class ModelContract {
    /** Input, int64 {@code [n]}: the embedding rows of one text's grams. */
    public static final String GRAMS = "grams";

    /** An encoder's output, float {@code [1, dimensions]}: a unit vector. */
    public static final String EMBEDDING = "embedding";

    /** A region model's output, float {@code [1, cells]}: a probability for each cell. */
    public static final String CELL_PROBABILITIES = "cell_probabilities";

    /** Metadata: how many rows the embedding table has. */
    public static final String ROWS = "addrmatch.rows";

    /** A region model's metadata: its cells' S2 ids, as signed decimals between commas, in the output's order. */
    public static final String CELLS = "addrmatch.cells";

    private ModelContract() {}
}
