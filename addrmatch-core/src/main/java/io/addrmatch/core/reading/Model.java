package io.addrmatch.core.reading;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;

/**
 * Says what each of the {@link Weights} means.
 *
 * <p>A boundary has {@link #LANES}: for each open kind that goes on across it, that it is cut at all, for each kind that starts
 * there, and for each that ends there. The fixed kinds count as one. A feature on a range has these lanes for the boundary at its
 * start, then for that at its end, and then the first {@link #INNER_LANES} for each boundary inside it. A proposal's feature has a
 * weight for each kind.
 */
final class Model {
    static final int KINDS = SpanKind.COMPETING.size();

    /** Stands for the kind before the first span, and after the last. */
    static final int EDGE = KINDS;

    static final int STATES = KINDS + 1;

    static final int INNER_LANES = SpanKind.OPEN + 1;
    static final int LANES = 3 * INNER_LANES;

    /** The log-odds that a span ends at a boundary. It is fitted by itself, and only spares the search the hopeless ones. */
    static final int CUT = SpanKind.OPEN;

    static final int AT_START = 0;
    static final int AT_END = LANES;
    static final int INSIDE = 2 * LANES;

    /** The most units in a span of an open kind. */
    static final int LONGEST = 18;

    final Weights weights;

    private final int[] transitions = new int[STATES];
    private final int[] lengths = new int[Endings.CLASSES * (LONGEST + 1)];

    /** Takes weights, and the function that finds a feature's row in them. */
    Model(Weights weights, IntUnaryOperator rows) {
        this.weights = weights;
        Arrays.setAll(transitions, kind -> rows.applyAsInt(Template.TRANSITION.of(kind)));
        Arrays.setAll(lengths, i -> rows.applyAsInt(Template.LENGTH.of(i)));
    }

    static int crosses(int kind) {
        return kind;
    }

    static int starts(int kind) {
        return INNER_LANES + Math.min(kind, SpanKind.OPEN);
    }

    static int ends(int kind) {
        return INNER_LANES + starts(kind);
    }

    /** Returns the row of the weights for each kind after one. */
    int transitions(int previous) {
        return transitions[previous];
    }

    /** Returns the odds of each kind after each, as the weights now are, at {@code previous * STATES + next}. */
    double[] transitionOdds() {
        double[] odds = new double[STATES * STATES];
        Arrays.setAll(odds, i -> Math.exp((double) weights.get(transitions[i / STATES] + i % STATES) / Weights.SCALE));
        return odds;
    }

    /** Returns the row of the weights for each open kind of a span's length, which depend on its ending. */
    int lengths(int ending, int length) {
        return lengths[ending * (LONGEST + 1) + Math.min(length, LONGEST)];
    }
}
