package io.addrmatch.kg.compound;

import io.addrmatch.Compound;
import io.addrmatch.Flag;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Status;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.Resolution;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a text ends up: a node, and perhaps a compound under it.
 *
 * @param node the deepest division, or the country if there is none
 * @param prospect the evidence on the chosen compound or village, if a built graph chose one
 * @param decidedBy the flag of whoever was asked besides the parser, if anybody was
 */
public record Choice(
        Status status,
        int node,
        @Nullable Compound compound,
        @Nullable Prospect prospect,
        double confidence,
        boolean conflict,
        List<ParsedAddress.Alternative> alternatives,
        String message,
        @Nullable Flag decidedBy) {
    /** Makes a choice of the parser's own. */
    public Choice(
            Status status,
            int node,
            @Nullable Compound compound,
            @Nullable Prospect prospect,
            double confidence,
            boolean conflict,
            List<ParsedAddress.Alternative> alternatives,
            String message) {
        this(status, node, compound, prospect, confidence, conflict, alternatives, message, null);
    }

    /** Returns this choice as somebody else's, with a message. */
    public Choice by(Flag who, String why) {
        return new Choice(status, node, compound, prospect, confidence, conflict, alternatives, why, who);
    }

    /** Returns what the official divisions alone say. */
    public static Choice of(Resolution resolution, DivisionGraph graph) {
        if (resolution.rivals().isEmpty()) {
            boolean found = resolution.node() != DivisionGraph.COUNTRY;
            return new Choice(
                    found ? Status.MATCHED : Status.NO_MATCH,
                    resolution.node(),
                    null,
                    null,
                    resolution.confidence(),
                    found && resolution.conflict(),
                    List.of(),
                    found ? "" : "the text names no known division");
        }
        List<ParsedAddress.Alternative> alternatives = resolution.rivals().stream()
                .map(rival -> new ParsedAddress.Alternative(
                        graph.rank(rival.node()).level(),
                        graph.code(rival.node()),
                        graph.fullName(rival.node()),
                        graph.fullName(rival.node()),
                        rival.probability()))
                .toList();
        return new Choice(
                Status.AMBIGUOUS,
                resolution.node(),
                null,
                null,
                resolution.confidence(),
                resolution.conflict(),
                alternatives,
                "several divisions fit");
    }

    /** Returns this choice as {@link Status#APPROXIMATE} if it is matched, and otherwise as it is. */
    public Choice approximate(String why) {
        return status == Status.MATCHED
                ? new Choice(
                        Status.APPROXIMATE,
                        node,
                        compound,
                        prospect,
                        confidence,
                        conflict,
                        alternatives,
                        why,
                        decidedBy)
                : this;
    }
}
