package io.addrmatch.kg.resolution;

import io.addrmatch.kg.graph.DivisionGraph;
import java.util.List;

/**
 * How far down the graph a text can be followed.
 *
 * @param node the deepest node that is sure enough, or {@link DivisionGraph#COUNTRY}
 * @param best the likeliest reading, which may go deeper than that node; one of the country if there is none
 * @param rivals if the text is ambiguous below the node, the readings that compete, likeliest first
 * @param conflict whether a full name in the text was outvoted
 */
public record Resolution(int node, double confidence, Reading best, List<Rival> rivals, boolean conflict) {
    static final Resolution NOTHING = new Resolution(
            DivisionGraph.COUNTRY, 0, new Reading(DivisionGraph.COUNTRY, 0, List.of()), List.of(), false);

    /** A node that the text may mean, and the probability that it does. */
    public record Rival(int node, double probability) {}
}
