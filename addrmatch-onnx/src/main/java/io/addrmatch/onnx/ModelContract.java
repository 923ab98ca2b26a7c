package io.addrmatch.onnx;

/** The names that a model file uses for its inputs and metadata. Its first output is the one that is read. */
public final class ModelContract {
    /** A compact model's input, int64 {@code [n]}: the embedding rows of one text's grams. */
    public static final String GRAMS = "grams";

    /** A transformer's input, int64 {@code [batch, tokens]}, padded on the right. */
    public static final String INPUT_IDS = "input_ids";

    /** A transformer's input of the same shape: 1 for a token and 0 for padding. */
    public static final String ATTENTION_MASK = "attention_mask";

    /** A transformer's optional input of the same shape, which gets zeros. */
    public static final String TOKEN_TYPE_IDS = "token_type_ids";

    /**
     * An encoder's output, float {@code [batch, dimensions]}: unit vectors. It is also the input of a region model that
     * shares the encoder's backbone.
     */
    public static final String EMBEDDING = "addrmatch.embedding";

    /** A region model's output, float {@code [batch, cells]}: a probability for each cell. */
    public static final String CELL_PROBABILITIES = "addrmatch.cell_probabilities";

    /** A compact model's metadata: how many rows the embedding table has. */
    public static final String ROWS = "addrmatch.rows";

    /** A region model's metadata: its cells' S2 ids, as signed decimals between commas, in the output's order. */
    public static final String CELLS = "addrmatch.cells";

    private ModelContract() {}
}
