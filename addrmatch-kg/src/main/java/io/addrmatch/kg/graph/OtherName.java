package io.addrmatch.kg.graph;

/**
 * A name that a division is found by besides its own.
 *
 * @param rank the rank that the name had, which may be below that of its successor
 */
public record OtherName(int node, String name, Rank rank, boolean former) {}
