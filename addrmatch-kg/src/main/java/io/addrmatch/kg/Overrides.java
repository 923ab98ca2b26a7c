package io.addrmatch.kg;

import io.addrmatch.Flag;
import io.addrmatch.ParseLabel;
import io.addrmatch.Status;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.LabelReader;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.Resolution;
import io.addrmatch.kg.resolution.Resolved;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The choices that a person has made, by their texts. Immutable. */
final class Overrides {
    private final Map<String, LabelReader.Answer> answers = new HashMap<>();

    /** Throws {@link IllegalArgumentException} if a decision is for something that the graph lacks. */
    Overrides(List<ParseLabel> decisions, Supplier<LabelReader> readers) {
        LabelReader reader = decisions.isEmpty() ? null : readers.get();
        for (int i = 0; reader != null && i < decisions.size(); i++) {
            try {
                answers.put(decisions.get(i).text().strip(), reader.read(decisions.get(i)));
            } catch (IllegalArgumentException bad) {
                throw new IllegalArgumentException("decision " + (i + 1) + " " + bad.getMessage(), bad);
            }
        }
    }

    /** Returns null if there is no decision on a text. With "none", the divisions that the text is sure to name stand. */
    @Nullable
    Choice find(Resolved resolved) {
        LabelReader.Answer answer =
                answers.isEmpty() ? null : answers.get(resolved.text().strip());
        if (answer == null) {
            return null;
        }
        if (answer.compound() != null || answer.node() != DivisionGraph.COUNTRY) {
            return new Choice(
                    Status.MATCHED, answer.node(), answer.compound(), null, 1, false, List.of(), "", Flag.CONFIRMED);
        }
        Resolution sure = resolved.resolution();
        return new Choice(
                sure.node() == DivisionGraph.COUNTRY ? Status.NO_MATCH : Status.APPROXIMATE,
                sure.node(),
                null,
                null,
                sure.confidence(),
                false,
                List.of(),
                "it was decided that no candidate is right",
                Flag.CONFIRMED);
    }
}
