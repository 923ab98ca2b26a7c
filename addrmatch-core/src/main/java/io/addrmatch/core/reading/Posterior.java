package io.addrmatch.core.reading;

import io.addrmatch.core.text.LocatedTokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The best reading of a text, and what its other readings say. 王显南街 is most likely a road, but 王显 has some chance of being a
 * person before 南街. Not thread-safe.
 */
public final class Posterior {
    /** The log-odds of a cut that is not worth weighing. They are lower than for the best reading, since small chances count here. */
    private static final int UNLIKELY_CUT = -7;

    /** In log-odds too. It leaves room for the transitions, which the edges are pruned without. */
    private static final int BEAM = 11;

    private static final double NEGLIGIBLE = 1e-6;

    /** Some tokens as a person, a remark or a contact, with the probability of the readings that have them so. */
    private record Aside(Span span, double probability) {}

    private final Lattice lattice;
    private final Scores scores;
    private final double[] transitionOdds;
    private final Address address;

    /** Worked out on first use. */
    private @Nullable List<Aside> asides;

    Posterior(LocatedTokens text, List<KnownName> known, Model model, double[] transitionOdds) {
        LeadingDivisions leading = LeadingDivisions.of(text.tokens(), known);
        this.lattice = new Lattice(text, leading.end(), known);
        this.scores = new Scores(lattice, model);
        this.transitionOdds = transitionOdds;
        List<Span> spans = new ArrayList<>(leading.spans());
        spans.addAll(Viterbi.bestCover(lattice, scores));
        this.address = Sections.choose(text, spans);
    }

    /** Returns the best reading. */
    public Address address() {
        return address;
    }

    /**
     * Returns the probability that some of a span is a person's name, or that a remark or a contact runs into it. A remark that has all of
     * it does not count, since any short text may be a remark.
     */
    public double chanceOfAside(Span span) {
        if (lattice.units.size == 0 || span.to() <= lattice.units.start(0)) {
            return 0;
        }
        if (asides == null) {
            asides = findAsides();
        }
        double chance = 0;
        for (Aside aside : asides) {
            Span other = aside.span();
            boolean overlaps = other.from() < span.to() && span.from() < other.to();
            boolean hasAll = other.from() <= span.from() && span.to() <= other.to();
            chance += overlaps && !(hasAll && other.kind() == SpanKind.REMARK) ? aside.probability() : 0;
        }
        return Math.min(1, chance);
    }

    private List<Aside> findAsides() {
        Units units = lattice.units;
        List<Aside> found = new ArrayList<>();
        List<Marginals.Edge> edges = Edges.likely(lattice, scores, new Cuts(lattice, scores, UNLIKELY_CUT), BEAM);
        new Marginals(lattice, transitionOdds, edges).forEachSpan(NEGLIGIBLE, (edge, probability) -> {
            Span span = edge.span();
            if (span.kind().isAside() && span.kind() != SpanKind.LABEL) {
                found.add(
                        new Aside(new Span(span.kind(), units.start(span.from()), units.end(span.to())), probability));
            }
        });
        return found;
    }
}
