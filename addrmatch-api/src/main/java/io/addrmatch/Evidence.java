package io.addrmatch;

/** One measurement that the ranker weighed, such as {@code name_coverage}. The names may change between releases. */
public record Evidence(String name, double value) {}
