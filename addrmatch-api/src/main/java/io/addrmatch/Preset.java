package io.addrmatch;

/** A way to search. */
public enum Preset {
    /** N-grams and vectors, with the region as a prior and a fitted ranker. */
    DEFAULT,
    /** The search of the region-proposal paper: one cell, its buffer as a hard filter, and cosine order. */
    PAPER
}
