package io.addrmatch.core.reading;

import io.addrmatch.core.text.LocatedTokens;
import java.io.IOException;
import java.io.OutputStream;
import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Fits the reader's weights: AdaGrad on the conditional likelihood of labelled texts, one text at a time. The same examples
 * in the same order give the same weights. Not thread-safe.
 */
public final class ReaderTraining {
    private static final int MOST_FEATURES = 100_000;

    /** Characters are many and easily learnt by heart, so their weights move slowly. Shapes and transitions are few. */
    private static final float SLOW = 0.05f;

    private static final float FAST = 0.15f;

    /** Starts each weight's sum of squared gradients, so that a feature that is seen once moves little. */
    private static final double CAUTION = 1;

    /** A span or a transition that is less likely than this teaches nothing worth the time. */
    private static final double NEGLIGIBLE = 1e-4;

    /** A feature whose weights are all below this is not stored. */
    private static final double SMALLEST_WEIGHT = 0.1;

    private final Weights weights = new Weights(MOST_FEATURES);
    private final Model model = new Model(weights, weights::add);
    private final float[] exact = new float[weights.size()];
    private final float[] squares = new float[exact.length];
    private final float[] gradient = new float[exact.length];
    private final BitSet slowRows = new BitSet();
    private final BitSet touchedRows = new BitSet();

    /**
     * Learns from one text.
     *
     * @param spans all of the text's spans, in order
     * @param unlisted those to learn from as if no list had them, since the lists hold the very shapes that unlisted names have
     * @return false if the reader cannot propose those spans, and so learns nothing
     */
    public boolean learn(LocatedTokens text, List<KnownName> known, List<Span> spans, List<Span> unlisted) {
        int first = LeadingDivisions.of(text.tokens(), known).end();
        Lattice lattice = new Lattice(text, first, known, unlisted);
        if (lattice.units.size == 0) {
            return true;
        }
        Set<Span> wanted = spans.stream()
                .filter(span -> span.to() > first)
                .map(span -> new Span(
                        span.kind(), lattice.units.from(Math.max(first, span.from())), lattice.units.from(span.to())))
                .collect(Collectors.toSet());
        Scores scores = new Scores(lattice, model);
        List<Marginals.Edge> edges = Edges.all(lattice, scores);
        double[] transitionOdds = model.transitionOdds();
        Marginals right = new Marginals(
                lattice,
                transitionOdds,
                edges.stream().filter(edge -> wanted.contains(edge.span())).toList());
        if (!right.isPossible()) {
            return false;
        }
        double[] lanes = new double[(lattice.units.size + 1) * Model.LANES];
        addExpectations(lattice, right, 1, lanes);
        addExpectations(lattice, new Marginals(lattice, transitionOdds, edges), -1, lanes);
        Set<Integer> cuts = wanted.stream().map(Span::to).collect(Collectors.toSet());
        for (int boundary = 1; boundary < lattice.units.size; boundary++) {
            double probability = 1 / (1 + Math.exp(-(double) scores.cut(boundary) / Weights.SCALE));
            lanes[boundary * Model.LANES + Model.CUT] = (cuts.contains(boundary) ? 1 : 0) - probability;
        }
        lattice.forEachFeature((feature, from, to) -> addLanes(weights.add(feature), from, to, lanes));
        step();
        return true;
    }

    /** Writes the weights as {@link AddressReader} loads them, and closes the stream. */
    public void write(OutputStream out) throws IOException {
        weights.write(out, (int) (SMALLEST_WEIGHT * Weights.SCALE));
    }

    /** Adds how often each weight is expected to be used, times a sign. The lanes of boundaries are only collected. */
    private void addExpectations(Lattice lattice, Marginals marginals, int sign, double[] lanes) {
        marginals.forEachSpan(NEGLIGIBLE, (edge, probability) -> {
            Span span = edge.span();
            int kind = span.kind().index();
            double amount = sign * probability;
            lanes[span.from() * Model.LANES + Model.starts(kind)] += amount;
            lanes[span.to() * Model.LANES + Model.ends(kind)] += amount;
            if (kind < SpanKind.OPEN) {
                for (int inside = span.from() + 1; inside < span.to(); inside++) {
                    lanes[inside * Model.LANES + Model.crosses(kind)] += amount;
                }
                add(model.lengths(lattice.endings.classBefore(span.to()), span.length()) + kind, amount);
            }
            for (int feature :
                    edge.proposal() == null ? new int[0] : edge.proposal().features()) {
                add(weights.add(feature) + kind, amount);
            }
        });
        marginals.forEachTransition(
                NEGLIGIBLE,
                (previous, next, probability) -> add(model.transitions(previous) + next, sign * probability));
    }

    /** Hands the gradient of some boundaries' lanes to a feature that lies on them. */
    private void addLanes(int row, int from, int to, double[] lanes) {
        slowRows.set(row / Weights.WIDTH);
        for (int boundary = from; boundary <= to; boundary++) {
            int block = boundary == from ? Model.AT_START : boundary == to ? Model.AT_END : Model.INSIDE;
            for (int lane = 0; lane < (block == Model.INSIDE ? Model.INNER_LANES : Model.LANES); lane++) {
                add(row + block + lane, lanes[boundary * Model.LANES + lane]);
            }
        }
    }

    private void add(int position, double amount) {
        if (amount != 0 && position >= Weights.WIDTH) {
            gradient[position] += (float) amount;
            touchedRows.set(position / Weights.WIDTH);
        }
    }

    private void step() {
        touchedRows.stream().forEach(row -> {
            for (int i = row * Weights.WIDTH; i < (row + 1) * Weights.WIDTH; i++) {
                if (gradient[i] != 0) {
                    squares[i] += gradient[i] * gradient[i];
                    exact[i] +=
                            (float) ((slowRows.get(row) ? SLOW : FAST) * gradient[i] / Math.sqrt(CAUTION + squares[i]));
                    weights.set(i, Math.round(exact[i] * Weights.SCALE));
                    gradient[i] = 0;
                }
            }
        });
        touchedRows.clear();
    }
}
