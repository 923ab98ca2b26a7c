package io.addrmatch.index;

/** A part of the search that a preset or an ablation can leave out. */
public enum Stage {
    /** A first look by n-grams alone, which ends the search if it leaves no doubt. */
    QUICK_LOOK,
    REGION,
    VECTORS,
    GRAMS
}
