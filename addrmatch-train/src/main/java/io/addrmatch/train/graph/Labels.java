package io.addrmatch.train.graph;

import io.addrmatch.Compound;
import io.addrmatch.ParseLabel;
import io.addrmatch.Part;
import io.addrmatch.Query;
import io.addrmatch.Status;
import io.addrmatch.core.parts.StreetParts;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.kg.Assembler;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphContent.LearntName;
import io.addrmatch.kg.compound.Linker;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Finds the sites of a user's confirmed addresses, and what their masked forms teach. */
final class Labels {
    /** A label's masked form, the key and the node of its site, and the names that it teaches. */
    record Confirmed(String masked, String site, int node, List<LearntName> names) {}

    private final DivisionGraph graph;
    private final Resolver resolver;
    private final Linker linker;
    private final int home;
    private final Map<String, Compound> byId;
    private final Map<String, List<Compound>> byName;

    Labels(DivisionGraph graph, Resolver resolver, List<Compound> compounds, int home) {
        this.graph = graph;
        this.resolver = resolver;
        this.linker = new Linker(graph, resolver);
        this.home = home;
        this.byId = compounds.stream().collect(Collectors.toMap(Compound::id, compound -> compound));
        this.byName = compounds.stream().collect(Collectors.groupingBy(Compound::name));
    }

    /** Throws {@link IllegalArgumentException} if the label's answer is not one known site. */
    Confirmed read(ParseLabel label) {
        if (label.text().length() > Query.MAX_LENGTH) {
            throw new IllegalArgumentException("is longer than " + Query.MAX_LENGTH + " characters");
        }
        Resolved resolved = Resolved.of(label.text(), home, resolver);
        int township = label.township().isBlank()
                ? DivisionGraph.COUNTRY
                : township(label.township(), resolved.resolution().node());
        Compound compound = label.compound().isBlank() ? null : compound(label.compound(), township);
        int node = compound == null ? township : linker.link(compound);
        String site = compound == null ? graph.key(township) : Gazetteer.compoundKey(compound);

        // Only the levels above the township are set aside, so that a village's name is learnt like a compound's.
        Choice upper =
                new Choice(Status.MATCHED, graph.atOrAbove(node, Rank.DISTRICT), null, null, 1, false, List.of(), "");
        StreetParts parts = Assembler.parts(resolved, upper, graph);
        List<LearntName> names = new ArrayList<>();
        for (Part part : parts.parts()) {
            if (part.kind() == Part.Kind.COMPOUND
                    && part.text().length() > 2
                    && !Tokenizer.tokenize(part.text()).isLabel(0)) {
                names.add(new LearntName(part.text(), site));
            } else if (part.kind() == Part.Kind.ROAD
                    && node != DivisionGraph.COUNTRY
                    && graph.rank(node) == Rank.TOWNSHIP) {
                names.add(new LearntName(part.text(), graph.key(node)));
            }
        }
        return new Confirmed(parts.masked(), site, node, names);
    }

    private int township(String name, int inText) {
        for (int near : new int[] {graph.atOrAbove(inText, Rank.DISTRICT), home}) {
            int node = resolver.division(
                    graph.find(name) == DivisionGraph.COUNTRY ? graph.fullName(near) + name : name, near);
            if (node != DivisionGraph.COUNTRY && graph.rank(node) == Rank.TOWNSHIP) {
                return node;
            }
        }
        throw new IllegalArgumentException("has a township that is unknown or not unique; give its code");
    }

    private Compound compound(String idOrName, int township) {
        Compound known = byId.get(idOrName);
        List<Compound> named = known != null ? List.of(known) : byName.getOrDefault(idOrName, List.of());
        List<Compound> there = named.size() > 1
                ? named.stream()
                        .filter(one -> graph.holds(township, linker.link(one)))
                        .toList()
                : named;
        if (there.size() != 1) {
            throw new IllegalArgumentException("has a compound that is not in the table, or not unique; give its id");
        }
        return there.get(0);
    }
}
