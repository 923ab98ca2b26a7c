package io.addrmatch.kg;

import io.addrmatch.Compound;
import io.addrmatch.Flag;
import io.addrmatch.Level;
import io.addrmatch.ParseLabel;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Status;
import io.addrmatch.core.review.Decisions;
import io.addrmatch.core.review.TypedAddress;
import io.addrmatch.kg.GraphParser.Ground;
import io.addrmatch.kg.compound.AddressDigest;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.GraphContent.ConfirmedAddress;
import io.addrmatch.kg.compound.LabelReader;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.AddressResolver;
import io.addrmatch.kg.resolution.Resolved;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The choices that a person has made, by their texts and by the addresses in them. Immutable. */
final class Overrides {
    private final Decisions<LabelReader.Answer> decisions = new Decisions<>(answer -> names(answer.compound()));
    private final Ground ground;
    private final AddressResolver resolver;

    /** The answers of the labels that the graph was built with, by {@link AddressDigest}. */
    private final Map<String, LabelReader.Answer> confirmed = new HashMap<>();

    private final @Nullable AddressDigest digest;

    /** Throws {@link IllegalArgumentException} if a decision is for something that the graph lacks. */
    Overrides(List<ParseLabel> labels, Ground ground, List<Compound> compounds, List<ConfirmedAddress> stored) {
        this.ground = ground;
        this.resolver = new AddressResolver(ground.graph(), ground.resolver());
        this.digest = stored.isEmpty() ? null : new AddressDigest(resolver, compounds);
        if (labels.isEmpty() && stored.isEmpty()) {
            return;
        }
        LabelReader reader = new LabelReader(ground.graph(), ground.resolver(), compounds, ground.home());
        stored.forEach(address -> confirmed.put(
                address.digest(), reader.read(new ParseLabel("", address.compound(), address.division()))));
        IntPredicate known = TypedAddress.pairsOf(
                compounds.stream().flatMap(one -> names(one).stream()).toList());
        for (int i = 0; i < labels.size(); i++) {
            String text = labels.get(i).text();
            LabelReader.Answer answer = read(reader, labels.get(i), i + 1);
            TypedAddress typed = new TypedAddress(
                    text, resolver.resolve(text, ground.home()).posterior(), answer.compound() != null);
            decisions.add(text, typed.withoutAsides(known), answer);
        }
    }

    /** Returns the decision on exactly a text, or else the label of its address. With "none", the divisions that the text is sure to name stand. */
    Optional<Choice> find(Resolved resolved) {
        return decisions
                .onText(resolved.text())
                .or(() -> Optional.ofNullable(digest == null ? null : confirmed.get(digest.of(resolved.text()))))
                .map(answer -> choice(answer, resolved));
    }

    /** Returns the decision on a shorter text that settles the parser's own result, if any. */
    Optional<Choice> revise(Resolved resolved, ParsedAddress own) {
        if (decisions.isEmpty() || own.flags().contains(Flag.CONFIRMED)) {
            return Optional.empty();
        }
        TypedAddress typed = typed(resolved);
        boolean doubtful = own.status() != Status.MATCHED;
        return decisions
                .afterDivisions(typed, (divisions, answer) -> fits(divisions, answer, doubtful))
                .or(() -> doubtful ? decisions.onGroup(typed, candidates(own)) : Optional.empty())
                .map(answer -> choice(answer, resolved));
    }

    String reviewText(Resolved resolved, ParsedAddress own) {
        return decisions.reviewText(typed(resolved), candidates(own));
    }

    private static LabelReader.Answer read(LabelReader reader, ParseLabel label, int number) {
        try {
            return reader.read(label);
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException("decision " + number + " " + bad.getMessage(), bad);
        }
    }

    private static TypedAddress typed(Resolved resolved) {
        return new TypedAddress(resolved.text(), resolved.posterior(), false);
    }

    /** An answer in other divisions never fits. One that says less than they do, or "none", settles only a doubt. */
    private boolean fits(String divisions, LabelReader.Answer answer, boolean doubtful) {
        DivisionGraph graph = ground.graph();
        // With the answer as the home area, a name that several divisions have is read as the one that holds it.
        int named = resolver.resolve(divisions, answer.node()).resolution().node();
        return (named != DivisionGraph.COUNTRY && graph.holds(named, answer.node()))
                || (doubtful && graph.holds(answer.node(), named));
    }

    private static List<String> candidates(ParsedAddress result) {
        Stream<String> others = result.alternatives().stream()
                .filter(other -> other.level() == Level.COMPOUND)
                .map(ParsedAddress.Alternative::name);
        return Stream.concat(names(result.compound().orElse(null)).stream(), others)
                .toList();
    }

    private static List<String> names(@Nullable Compound compound) {
        return compound == null
                ? List.of()
                : Stream.concat(Stream.of(compound.name()), compound.aliases().stream())
                        .toList();
    }

    private Choice choice(LabelReader.Answer answer, Resolved resolved) {
        if (answer.compound() != null || answer.node() != DivisionGraph.COUNTRY) {
            return new Choice(
                    Status.MATCHED,
                    answer.node(),
                    answer.compound(),
                    List.of(),
                    1,
                    Set.of(Flag.CONFIRMED),
                    List.of(),
                    "");
        }
        String message = "it was decided that no candidate is right";
        return Choice.ofSureDivisions(resolved, ground.graph())
                .approximate(message)
                .by(Flag.CONFIRMED, message);
    }
}
