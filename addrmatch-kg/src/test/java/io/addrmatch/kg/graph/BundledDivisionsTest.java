package io.addrmatch.kg.graph;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.kg.resolution.Resolver;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Sweeps the shipped data. */
class BundledDivisionsTest {
    private static final DivisionGraph GRAPH = DivisionGraph.china(List.of());

    @Test
    void everyCodeStartsWithItsParentsAndNoPlaceholderIsLeft() {
        assertThat(IntStream.range(0, GRAPH.size()).filter(node -> GRAPH.rank(node) == Rank.PROVINCE))
                .hasSize(34);
        assertThat(IntStream.range(0, GRAPH.size()).filter(node -> GRAPH.rank(node) != Rank.PROVINCE))
                .hasSizeGreaterThan(660_000)
                .allMatch(node -> GRAPH.key(node).startsWith(GRAPH.key(GRAPH.parent(node)))
                        && !GRAPH.name(node).equals("市辖区"));
    }

    @Test
    void everyOtherNameHasANode() {
        assertThat(GRAPH.otherNames()).hasSizeGreaterThan(2000).allMatch(name -> name.node() != DivisionGraph.COUNTRY);
    }

    @Test
    void fullNameOfNearlyEveryTownshipResolvesToIt() {
        Resolver resolver = new Resolver(GRAPH);
        int[] townships = IntStream.range(0, GRAPH.size())
                .filter(node -> GRAPH.rank(node) == Rank.TOWNSHIP)
                .toArray();

        long missed = IntStream.of(townships)
                .filter(node -> !GRAPH.holds(node, resolver.division(GRAPH.fullName(node), DivisionGraph.COUNTRY)))
                .count();

        assertThat(missed).isLessThan(townships.length / 1000L);
    }
}
