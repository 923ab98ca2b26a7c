package io.addrmatch.index;

/** A part of the search that a preset or an ablation can leave out. */
public enum Stage {
    /** The ranking by n-grams alone, which ends the search where the models could add nothing. */
    QUICK_LOOK,
    REGION,
    VECTORS,
    GRAMS
}
