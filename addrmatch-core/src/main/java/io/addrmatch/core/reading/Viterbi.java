package io.addrmatch.core.reading;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** Finds the cover of a lattice with the highest score, in time that is linear in the text's length. */
final class Viterbi {
    /** Low enough never to win, and high enough that adding to it does not overflow. */
    private static final long NEVER = Long.MIN_VALUE / 4;

    /** A score is kept above the position or the kind that gave it, so that one maximum picks both. */
    private static final int CHOICE_BITS = 24;

    private static final int CHOICE_MASK = (1 << CHOICE_BITS) - 1;

    /** A boundary with lower log-odds of a cut is passed over, as two in three are. */
    private static final int HOPELESS = -4;

    /** A kind that is this far behind the best at a boundary is given up, since transitions seldom make up for it. */
    private static final long BEAM = (long) (6 * Weights.SCALE) << CHOICE_BITS;

    private final Units units;
    private final Scores scores;
    private final int[] spanScores = new int[Model.LANES];

    /** The boundaries that are searched, and for each of those its position among them. */
    private final int[] cuts;

    private final int[] positions;
    private final int count;

    private final boolean[] walls;

    private final Proposals proposals;

    /** By cut and kind: the best cover whose last span ends there, with the cut where that span starts. */
    private final long[] ending;

    /** By cut and open kind: the best cover before a span that starts there, with the kind before. */
    private final long[] opening;

    /** By cut, a bit for each kind that ends there and is not given up. */
    private final int[] alive;

    private Viterbi(Lattice lattice, Scores scores) {
        this.units = lattice.units;
        this.scores = scores;
        Cuts allowed = new Cuts(lattice, scores, HOPELESS);
        walls = allowed.walls;
        cuts = new int[walls.length];
        positions = new int[walls.length];
        int found = 0;
        for (int boundary = 0; boundary <= units.size; boundary++) {
            cuts[found] = boundary;
            positions[boundary] = found;
            found += allowed.possible[boundary] ? 1 : 0;
        }
        count = found;
        proposals = lattice.propose(allowed.possible);
        ending = new long[count * Model.STATES];
        opening = new long[count * SpanKind.OPEN];
        alive = new int[count];
        Arrays.fill(ending, NEVER);
        ending[lattice.followsDivision ? SpanKind.DIVISION.index() : Model.EDGE] = 0;
    }

    /** Returns the spans in the order of the text. */
    static List<Span> bestCover(Lattice lattice, Scores scores) {
        return lattice.units.size == 0 ? List.of() : new Viterbi(lattice, scores).run();
    }

    private List<Span> run() {
        for (int cut = 1; cut < count; cut++) {
            open(cut - 1);
            closeNames(cut);
            for (Proposal proposal : proposals.endingAt(cuts[cut])) {
                close(proposal, cut);
            }
        }
        prune(count - 1);
        return trace();
    }

    private void open(int cut) {
        prune(cut);
        for (int kind = 0; kind < SpanKind.OPEN; kind++) {
            opening[cut * SpanKind.OPEN + kind] = before(cut, kind);
        }
    }

    private void prune(int cut) {
        long best = NEVER;
        for (int kind = 0; kind <= Model.KINDS; kind++) {
            best = Math.max(best, ending[at(cut, kind)]);
        }
        int kinds = 0;
        for (int kind = 0; kind <= Model.KINDS; kind++) {
            kinds |= (int) ((best - BEAM - ending[at(cut, kind)]) >>> 63) << kind;
        }
        alive[cut] = kinds;
    }

    /** Returns the best cover up to a cut for a kind to follow, with the kind that it ends in. */
    private long before(int cut, int next) {
        long best = NEVER;
        for (int kinds = alive[cut]; kinds != 0; kinds &= kinds - 1) {
            int previous = Integer.numberOfTrailingZeros(kinds);
            best = Math.max(best, extend(ending[at(cut, previous)], scores.transition(previous, next), previous));
        }
        return best;
    }

    /** No name holds a phone number. */
    private void closeNames(int cut) {
        for (int start = cut - 1;
                start >= 0 && cuts[cut] - cuts[start] <= Model.LONGEST && !units.isContact(cuts[start]);
                start--) {
            scores.ofName(cuts[start], cuts[cut], spanScores);
            for (int kind = 0; kind < SpanKind.OPEN; kind++) {
                offer(cut, kind, extend(opening[start * SpanKind.OPEN + kind], spanScores[kind], start));
            }
            if (walls[cuts[start]]) {
                break;
            }
        }
    }

    private void close(Proposal proposal, int cut) {
        int start = positions[proposal.from()];
        scores.ofProposal(proposal, spanScores);
        for (int kinds = proposal.kinds(); kinds != 0; kinds &= kinds - 1) {
            int kind = Integer.numberOfTrailingZeros(kinds);
            long cover = kind < SpanKind.OPEN ? opening[start * SpanKind.OPEN + kind] : before(start, kind);
            offer(cut, kind, extend(cover, spanScores[kind], start));
        }
    }

    private void offer(int cut, int kind, long cover) {
        ending[at(cut, kind)] = Math.max(ending[at(cut, kind)], cover);
    }

    private List<Span> trace() {
        List<Span> spans = new ArrayList<>(count);
        for (int cut = count - 1, next = Model.EDGE; cut > 0; ) {
            int kind = choice(before(cut, next));
            int start = choice(ending[at(cut, kind)]);
            spans.add(new Span(SpanKind.COMPETING.get(kind), units.start(cuts[start]), units.end(cuts[cut])));
            cut = start;
            next = kind;
        }
        Collections.reverse(spans);
        return spans;
    }

    private static int at(int cut, int kind) {
        return cut * Model.STATES + kind;
    }

    private static long extend(long cover, int score, int choice) {
        return (cover & ~CHOICE_MASK) + ((long) score << CHOICE_BITS) + choice;
    }

    private static int choice(long cover) {
        return (int) cover & CHOICE_MASK;
    }
}
