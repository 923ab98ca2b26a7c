package io.addrmatch.train.model;

import static java.util.Objects.requireNonNull;

import ai.djl.ndarray.NDArray;
import ai.djl.ndarray.NDManager;
import ai.djl.ndarray.types.Shape;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.Site;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/**
 * Some sites with all their ancestors: what one pass of GraphSAGE sees. The ancestors come first, so that only the
 * first rows have children.
 */
final class Subgraph {
    private final List<String> names = new ArrayList<>();
    private final List<Integer> parents = new ArrayList<>();
    private final List<Rank> ranks = new ArrayList<>();
    private final Map<Integer, Integer> rowsByNode = new HashMap<>();
    private final Map<Integer, Integer> rowsBySite = new HashMap<>();
    private final int ancestors;

    Subgraph(Gazetteer gazetteer, Collection<Integer> sites) {
        DivisionGraph graph = gazetteer.graph();
        for (int number : sites) {
            Site site = gazetteer.sites().get(number);
            rowOfNode(graph, site.kind() == Site.Kind.VILLAGE ? graph.parent(site.node()) : site.node());
        }
        ancestors = names.size();
        for (int number : sites) {
            Site site = gazetteer.sites().get(number);
            rowsBySite.computeIfAbsent(number, unused -> switch (site.kind()) {
                case TOWNSHIP -> rowOfNode(graph, site.node());
                case VILLAGE -> add(site.name(), rowOfNode(graph, graph.parent(site.node())), Rank.VILLAGE);
                case COMPOUND -> add(site.name(), rowOfNode(graph, site.node()), Rank.VILLAGE);
            });
        }
    }

    List<String> names() {
        return names;
    }

    long[] rows(List<Integer> sites) {
        return sites.stream()
                .mapToLong(site -> requireNonNull(rowsBySite.get(site)))
                .toArray();
    }

    /** Returns what gives each row the mean of its neighbours' rows, over the edges from a rank down. */
    UnaryOperator<NDArray> meanOfNeighbours(NDManager batch, Rank top) {
        int size = names.size();
        int holders = Math.max(1, ancestors);
        float[] degrees = new float[size];
        long[] parentRows = new long[size];
        boolean[] linked = new boolean[size];
        for (int row = 0; row < size; row++) {
            int parent = parents.get(row);
            linked[row] = parent >= 0 && !ranks.get(parent).isAbove(top);
            if (linked[row]) {
                parentRows[row] = parent;
                degrees[row]++;
                degrees[parent]++;
            }
        }
        float[] fromParent = new float[size];
        float[] fromChildren = new float[holders * size];
        for (int row = 0; row < size; row++) {
            if (linked[row]) {
                fromParent[row] = 1 / degrees[row];
                fromChildren[(int) parentRows[row] * size + row] = 1 / degrees[(int) parentRows[row]];
            }
        }
        NDArray children = batch.create(fromChildren, new Shape(holders, size));
        NDArray parentWeights = batch.create(fromParent, new Shape(size, 1));
        NDArray parentIndex = batch.create(parentRows);
        return rows -> select(rows, parentIndex)
                .mul(parentWeights)
                .add(children.matMul(rows)
                        .concat(batch.zeros(
                                new Shape(size - holders, rows.getShape().get(1)))));
    }

    /** Returns the given rows of a matrix. */
    static NDArray select(NDArray matrix, NDArray rows) {
        return matrix.gather(
                rows.expandDims(1).broadcast(rows.size(), matrix.getShape().get(1)), 0);
    }

    private int rowOfNode(DivisionGraph graph, int node) {
        if (node == DivisionGraph.COUNTRY) {
            return -1;
        }
        Integer row = rowsByNode.get(node);
        if (row == null) {
            row = add(graph.name(node), rowOfNode(graph, graph.parent(node)), graph.rank(node));
            rowsByNode.put(node, row);
        }
        return row;
    }

    private int add(String name, int parent, Rank rank) {
        names.add(name);
        parents.add(parent);
        ranks.add(rank);
        return names.size() - 1;
    }
}
