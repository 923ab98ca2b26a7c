package io.addrmatch.kg.corpus;

import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.kg.corpus.LabelledAddress.Piece;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.PastDivision;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.graph.Zone;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** Composes texts together with the deepest division that each names, for fitting and testing the resolver. Not thread-safe. */
public final class DivisionTexts {
    /**
     * A text and its truth.
     *
     * @param right the readings that are true: the deepest division that it names, or else the country, and those below that on its path
     * @param place where it is
     */
    public record Example(String text, Set<Integer> right, int place) {}

    private static final double ZONE = 0.05;
    private static final double FORMER = 0.04;
    private static final double WRONG_CITY = 0.01;
    private static final double MISTYPED = 0.04;
    private static final int RECENT = 2010;

    private final DivisionGraph graph;
    private final Composer composer;
    private final SplittableRandom random;
    private final List<Zone> zones;
    private final List<PastDivision> formerNames = new ArrayList<>();

    public DivisionTexts(DivisionGraph graph, long seed) {
        this.graph = graph;
        this.composer = new Composer(graph, seed);
        this.random = new SplittableRandom(seed);
        this.zones = graph.zones().all();
        for (PastDivision old : graph.formerNames()) {
            if (graph.rank(old.node()) == old.rank() && !old.name().equals(graph.name(old.node()))) {
                // People write the name of a county that ended lately far more often than any other.
                boolean common = old.until() >= RECENT && old.rank() != Rank.TOWNSHIP;
                formerNames.addAll(Collections.nCopies(common ? 40 : 1, old));
            }
        }
    }

    public Example next() {
        double kind = random.nextDouble();
        if (kind < ZONE) {
            return inZone();
        }
        if (kind < ZONE + FORMER) {
            return underFormerName();
        }
        LabelledAddress address = composer.compose("resolved");
        int place = composer.node();
        if (address.texts(SpanKind.DIVISION).stream()
                .anyMatch(name ->
                        composer.isSurnamed(name) && !graph.fullName(place).contains(name))) {
            // The grammar has put in a county from another path, so the text has no one truth.
            return next();
        }
        int named = named(address, place);
        boolean wrongCity =
                random.nextDouble() < WRONG_CITY && named != DivisionGraph.COUNTRY && graph.rank(named) != Rank.CITY;
        int city = graph.atOrAbove(place, Rank.CITY);
        return new Example(
                address.map(piece -> piece.kind() != SpanKind.DIVISION
                                ? piece
                                : new Piece(
                                        piece.kind(),
                                        wrongCity && piece.text().equals(graph.name(city))
                                                ? neighbour(city)
                                                : mistype(piece.text())))
                        .text(),
                right(named, address),
                place);
    }

    private Example inZone() {
        Zone zone = zones.get(random.nextInt(zones.size()));
        double left = random.nextDouble();
        int part = 0;
        for (; part < zone.parts().size() - 1 && left > zone.parts().get(part).share(); part++) {
            left -= zone.parts().get(part).share();
        }
        int node = zone.parts().get(part).node();
        String before = random.nextInt(5) == 0 ? "" : graph.fullName(zone.holder());
        return new Example(before + zone.name() + body(node), Set.of(node), composer.node());
    }

    private Example underFormerName() {
        PastDivision old = formerNames.get(random.nextInt(formerNames.size()));
        boolean alone = random.nextInt(old.rank() == Rank.TOWNSHIP ? 20 : 4) == 0;
        String before = alone ? "" : graph.fullName(graph.parent(old.node()));
        return new Example(before + old.name() + body(old.node()), Set.of(old.node()), composer.node());
    }

    private String body(int node) {
        return composer.compose("street-address", random.nextInt(node, graph.end(node)))
                .text();
    }

    /** A shop is where the division that it is named after is. A road runs far beyond its township. */
    private Set<Integer> right(int named, LabelledAddress address) {
        Set<Integer> right = new HashSet<>(Set.of(named));
        for (int node = composer.node(); node != named; node = graph.parent(node)) {
            String stem = NameForm.stem(graph.name(node), graph.rank(node));
            if (address.texts(SpanKind.ROAD).stream().noneMatch(road -> road.startsWith(stem))) {
                right.add(node);
            }
        }
        return right;
    }

    private int named(LabelledAddress address, int place) {
        for (int node = place; node != DivisionGraph.COUNTRY; node = graph.parent(node)) {
            String stem = NameForm.stem(graph.name(node), graph.rank(node));
            SpanKind kind = graph.rank(node) == Rank.VILLAGE ? SpanKind.LOCALITY : SpanKind.DIVISION;
            for (String text : address.texts(kind)) {
                if (text.startsWith(stem) && !namesAnAncestor(text, node)) {
                    return node;
                }
            }
        }
        return DivisionGraph.COUNTRY;
    }

    /** 长沙市 starts with the stem of 长沙县, and a bare 长沙 is the city. */
    private boolean namesAnAncestor(String text, int node) {
        int above = graph.parent(node);
        return above != DivisionGraph.COUNTRY
                && !text.equals(graph.name(node))
                && (graph.name(above).startsWith(text) || namesAnAncestor(text, above));
    }

    private String neighbour(int city) {
        int[] others = graph.children(graph.parent(city)).toArray();
        return graph.name(graph.rank(city) == Rank.CITY ? others[random.nextInt(others.length)] : city);
    }

    private String mistype(String name) {
        return random.nextDouble() < MISTYPED ? Typos.mistype(name, random) : name;
    }
}
