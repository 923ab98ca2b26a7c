package io.addrmatch.train.graph;

import io.addrmatch.Compound;
import io.addrmatch.ParseLabel;
import io.addrmatch.Part;
import io.addrmatch.Status;
import io.addrmatch.core.parts.StreetParts;
import io.addrmatch.core.text.Tokenizer;
import io.addrmatch.kg.Assembler;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphContent.LearntName;
import io.addrmatch.kg.compound.LabelReader;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the sites of a user's confirmed addresses, and what their masked forms teach. */
final class Labels {
    /** A label's masked form, the key and the node of its site, and the names that it teaches. */
    record Confirmed(String masked, String site, int node, List<LearntName> names) {}

    private final DivisionGraph graph;
    private final Resolver resolver;
    private final LabelReader answers;
    private final int home;

    Labels(DivisionGraph graph, Resolver resolver, List<Compound> compounds, int home) {
        this.graph = graph;
        this.resolver = resolver;
        this.answers = new LabelReader(graph, resolver, compounds, home);
        this.home = home;
    }

    /**
     * Returns nothing for an answer that is neither a compound nor within a township, and so teaches nothing.
     *
     * @throws IllegalArgumentException if the answer is not one known site
     */
    Optional<Confirmed> read(ParseLabel label) {
        LabelReader.Answer answer = answers.read(label);
        Compound compound = answer.compound();
        int node = graph.atOrAbove(answer.node(), Rank.TOWNSHIP);
        if (compound == null && (node == DivisionGraph.COUNTRY || graph.rank(node) != Rank.TOWNSHIP)) {
            return Optional.empty();
        }
        Resolved resolved = Resolved.of(label.text(), home, resolver);
        String site = compound == null ? graph.key(node) : Gazetteer.compoundKey(compound);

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
        return Optional.of(new Confirmed(parts.masked(), site, node, names));
    }
}
