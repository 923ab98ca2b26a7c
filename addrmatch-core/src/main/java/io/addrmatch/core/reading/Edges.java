package io.addrmatch.core.reading;

import io.addrmatch.core.reading.Marginals.Edge;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the scored spans of a lattice for {@link Marginals}, in the order of their ends. */
final class Edges {
    private static final int NEVER = Integer.MIN_VALUE / 2;

    /** Wider than any gap between two scores. */
    private static final int NO_BEAM = Integer.MAX_VALUE / 4;

    private final List<Edge> edges = new ArrayList<>();
    private final int beam;

    /** For each boundary, the score of the best cover up to it that has been seen, without its transitions. */
    private final int[] best;

    private Edges(Lattice lattice, Scores scores, boolean[] possible, int beam) {
        this.beam = beam;
        best = new int[possible.length];
        Arrays.fill(best, 1, best.length, NEVER);
        int[] own = new int[Model.LANES];
        Proposals proposals = lattice.propose(possible);
        for (int to = 1; to < possible.length; to++) {
            int earliest = possible[to] ? Math.max(0, to - Model.LONGEST) : to;
            for (int from = to - 1; from >= earliest && !lattice.units.isContact(from); from--) {
                if (possible[from]) {
                    scores.ofName(from, to, own);
                    for (int kind = 0; kind < SpanKind.OPEN; kind++) {
                        offer(kind, from, to, own[kind], null);
                    }
                }
            }
            for (Proposal proposal : proposals.endingAt(to)) {
                scores.ofProposal(proposal, own);
                for (int kinds = proposal.kinds(); kinds != 0; kinds &= kinds - 1) {
                    int kind = Integer.numberOfTrailingZeros(kinds);
                    offer(kind, proposal.from(), to, own[kind], proposal);
                }
            }
        }
    }

    static List<Edge> all(Lattice lattice, Scores scores) {
        boolean[] everywhere = new boolean[lattice.units.size + 1];
        Arrays.fill(everywhere, true);
        return new Edges(lattice, scores, everywhere, NO_BEAM).edges;
    }

    /**
     * Returns the edges between possible cuts. Walls do not stop them.
     *
     * @param beam how far, in log-odds, an edge may be behind another with the same end
     */
    static List<Edge> likely(Lattice lattice, Scores scores, Cuts cuts, int beam) {
        return new Edges(lattice, scores, cuts.possible, beam * Weights.SCALE).edges;
    }

    private void offer(int kind, int from, int to, int score, @Nullable Proposal proposal) {
        int cover = best[from] + score;
        if (cover > best[to] - beam) {
            best[to] = Math.max(best[to], cover);
            edges.add(new Edge(
                    new Span(SpanKind.COMPETING.get(kind), from, to), (double) score / Weights.SCALE, proposal));
        }
    }
}
