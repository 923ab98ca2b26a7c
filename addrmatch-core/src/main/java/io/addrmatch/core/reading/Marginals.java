package io.addrmatch.core.reading;

import static io.addrmatch.core.reading.Model.STATES;

import java.util.Arrays;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The probability of each span and each transition among the covers that some edges allow, by the forward-backward algorithm. The
 * sums of each boundary are scaled to a total of one, so that a long text cannot overflow them.
 */
final class Marginals {
    private static final double NEVER = Double.NEGATIVE_INFINITY;

    /** A span in units, with its score as log-odds, and the proposal that it comes from, if any. */
    record Edge(Span span, double score, @Nullable Proposal proposal) {}

    @FunctionalInterface
    interface TransitionSink {
        void accept(int previous, int next, double probability);
    }

    private final double[] transitionOdds;
    private final List<Edge> edges;
    private final int size;

    /** The odds of each edge, which also turn the scale at its start into that at its end. */
    private final double[] odds;

    /** The logarithm of what each boundary's sums were divided by. */
    private final double[] logScales;

    /** By boundary and kind: all covers before it, that end in the kind or are about to start it. */
    private final double[] endedBefore;

    private final double[] openedBefore;

    /** The same for all covers after it. */
    private final double[] endedAfter;

    private final double[] openedAfter;
    private final double total;

    /** Takes {@link Model#transitionOdds}, and edges in the order of their ends. */
    Marginals(Lattice lattice, double[] transitionOdds, List<Edge> edges) {
        this.transitionOdds = transitionOdds;
        this.edges = edges;
        size = lattice.units.size;
        odds = new double[edges.size()];
        logScales = new double[size + 1];
        endedBefore = new double[(size + 1) * STATES];
        openedBefore = new double[endedBefore.length];
        endedAfter = new double[endedBefore.length];
        openedAfter = new double[endedBefore.length];
        endedBefore[lattice.followsDivision ? SpanKind.DIVISION.index() : Model.EDGE] = 1;
        openedAfter[size * STATES + Model.EDGE] = 1;
        forward();
        backward();
        total = openedBefore[size * STATES + Model.EDGE];
    }

    /** Returns whether the edges make up any cover. */
    boolean isPossible() {
        return total > 0;
    }

    void forEachSpan(double least, ObjDoubleConsumer<Edge> sink) {
        for (int i = 0; i < odds.length; i++) {
            Edge edge = edges.get(i);
            double share = openedBefore[start(edge)] * odds[i] * endedAfter[end(edge)] / total;
            if (share > least) {
                sink.accept(edge, share);
            }
        }
    }

    void forEachTransition(double least, TransitionSink sink) {
        for (int at = 0; at < endedBefore.length; at++) {
            int previous = at % STATES;
            double before = endedBefore[at] / total;
            for (int next = 0; next < STATES && before * endedAfter[at] > least; next++) {
                double share = before * transitionOdds[previous * STATES + next] * openedAfter[at - previous + next];
                if (share > least) {
                    sink.accept(previous, next, share);
                }
            }
        }
    }

    private void forward() {

        Arrays.fill(logScales, 1, size + 1, NEVER);
        open(0);
        for (int first = 0, last; first < odds.length; first = last) {
            int boundary = edges.get(first).span().to();
            double highest = NEVER;
            for (last = first; last < odds.length && edges.get(last).span().to() == boundary; last++) {
                highest = Math.max(highest, logOdds(last));
            }
            if (highest > NEVER) {
                logScales[boundary] = highest + Math.log(close(first, last, highest));
                open(boundary);
            }
        }
    }

    private double logOdds(int edge) {
        return logScales[edges.get(edge).span().from()] + edges.get(edge).score();
    }

    /** Sums the edges that end at one boundary, relative to the highest of their log-odds. Returns the sum before scaling. */
    private double close(int first, int last, double highest) {
        double sum = 0;
        for (int i = first; i < last; i++) {
            odds[i] = Math.exp(logOdds(i) - highest);
            sum += openedBefore[start(edges.get(i))] * odds[i];
        }
        for (int i = first; i < last; i++) {
            odds[i] /= sum;
            endedBefore[end(edges.get(i))] += openedBefore[start(edges.get(i))] * odds[i];
        }
        return sum;
    }

    private void open(int boundary) {
        int at = boundary * STATES;
        for (int previous = 0; previous < STATES; previous++) {
            double before = endedBefore[at + previous];
            for (int kind = 0; before > 0 && kind < STATES; kind++) {
                openedBefore[at + kind] += before * transitionOdds[previous * STATES + kind];
            }
        }
    }

    private void backward() {
        for (int boundary = size, next = odds.length - 1; boundary >= 0; boundary--) {
            int at = boundary * STATES;
            for (int previous = 0; previous < STATES; previous++) {
                if (endedBefore[at + previous] > 0) {
                    double after = 0;
                    for (int kind = 0; kind < STATES; kind++) {
                        after += transitionOdds[previous * STATES + kind] * openedAfter[at + kind];
                    }
                    endedAfter[at + previous] = after;
                }
            }
            for (; next >= 0 && edges.get(next).span().to() == boundary; next--) {
                openedAfter[start(edges.get(next))] += odds[next] * endedAfter[end(edges.get(next))];
            }
        }
    }

    private static int start(Edge edge) {
        return edge.span().from() * STATES + edge.span().kind().index();
    }

    private static int end(Edge edge) {
        return edge.span().to() * STATES + edge.span().kind().index();
    }
}
