package io.addrmatch.kg.compound;

/** A candidate, with the probabilities that it is the site and that the address is in its township. */
public record Judged(Prospect prospect, Site site, int township, double same, double inTownship) {}
