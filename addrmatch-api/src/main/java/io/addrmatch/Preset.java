package io.addrmatch;

/** A way to search. */
public enum Preset {
    /** N-grams and vectors, with the region as a prior and a fitted ranker. */
    DEFAULT,
    /** As in the papers. A geocoder takes one cell, its buffer as a hard filter, and cosine order. A parser takes the compound whose vector is nearest. */
    PAPER
}
