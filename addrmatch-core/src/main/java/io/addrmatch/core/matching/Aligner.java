package io.addrmatch.core.matching;

import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Tokens;
import java.util.Arrays;

/**
 * Aligns one query with many texts, allowing for parts in any order, sound-alikes, typing typos and contractions. It
 * tiles the longest shared runs first, then grows each tile across small gaps. Not thread-safe.
 */
public final class Aligner {
    private static final int SLOTS = 256;

    /** Bounds the work for a text that repeats itself. Real ones share a few dozen runs at most. */
    private static final int MOST_RUNS = 128;

    private static final int FEW_RUNS = 8;

    /** Steps from an aligned pair to a further one, in the query and in the text, likeliest first. */
    private static final int[][] STEPS = {{1, 1}, {1, 2}, {2, 1}, {2, 2}, {2, 3}, {1, 3}, {1, 4}};

    private final Tokens query;

    /** Most rows lack a name, a branch or an address. */
    private final Alignment withNothing;

    /** Chains of query positions by the sound of the pair that starts there. They hold a position plus one. */
    private final short[] firstInSlot = new short[SLOTS];

    private final short[] nextInSlot;

    /** Score, query position, text position and length in 16 bits each, so that sorting orders by score. */
    private long[] runs = new long[FEW_RUNS];

    public Aligner(Tokens query) {
        this.query = query;
        withNothing = new Alignment(query, Tokens.EMPTY);
        nextInSlot = new short[query.size()];
        for (int i = Math.min(query.size(), Short.MAX_VALUE) - 2; i >= 0; i--) {
            int slot = slot(query.symbol(i), query.symbol(i + 1));
            nextInSlot[i] = firstInSlot[slot];
            firstInSlot[slot] = (short) (i + 1);
        }
    }

    public Alignment align(Tokens text) {
        if (text.isEmpty()) {
            return withNothing;
        }
        Alignment alignment = new Alignment(query, text);
        int count = findRuns(text);
        Arrays.sort(runs, 0, count);
        for (int r = count - 1; r >= 0; r--) {
            tile(alignment, (char) ~(runs[r] >>> 32), (char) ~(runs[r] >>> 16), (char) runs[r]);
        }
        linkLoners(alignment);
        Misspellings.link(query, alignment);
        for (int j = 0; j < text.size(); j++) {
            grow(alignment, j, 1);
        }
        for (int j = text.size() - 1; j >= 0; j--) {
            grow(alignment, j, -1);
        }
        return alignment;
    }

    private int findRuns(Tokens text) {
        int count = 0;
        for (int j = 0; j + 1 < Math.min(text.size(), Short.MAX_VALUE); j++) {
            int slot = slot(text.symbol(j), text.symbol(j + 1));
            for (int i = firstInSlot[slot] - 1; i >= 0 && count < MOST_RUNS; i = nextInSlot[i] - 1) {
                if (!alike(i, text, j) || (alike(i - 1, text, j - 1) && sameSound(i - 1, text, j - 1))) {
                    continue;
                }
                int back = alike(i - 1, text, j - 1) ? 1 : 0;
                int length = 0;
                int score = 0;
                for (; alike(i - back + length, text, j - back + length); length++) {
                    score += score(i - back + length, text, j - back + length);
                }
                if (isTelling(i - back, text, j - back, length)) {
                    runs = count < runs.length ? runs : Arrays.copyOf(runs, MOST_RUNS);
                    runs[count++] = (long) Math.min(score, Short.MAX_VALUE) << 48
                            | (long) (char) ~(i - back) << 32
                            | (long) (char) ~(j - back) << 16
                            | length;
                }
            }
        }
        return count;
    }

    /** Links the stretches of a run that are still free and still too long to be chance. */
    private void tile(Alignment alignment, int i, int j, int length) {
        if (length >= (query.isLetter(i) ? 5 : 3)) {
            alignment.echo(i, i + length);
        }
        int start = 0;
        for (int k = 0; k <= length; k++) {
            if (k == length || !alignment.isFree(i + k, j + k)) {
                if (isTelling(i + start, alignment.text(), j + start, k - start)) {
                    for (int n = start; n < k; n++) {
                        alignment.link(i + n, j + n);
                    }
                }
                start = k + 1;
            }
        }
    }

    /** Links what no run can: a contraction such as 北大 for 北京大学, a lone number, or a text of one token. */
    private void linkLoners(Alignment alignment) {
        Tokens text = alignment.text();
        for (int j = 0; j < text.size(); j++) {
            if (alignment.inQuery(j) >= 0) {
                continue;
            }
            if (text.size() == 1 || (text.isDigits(j) && text.gapBefore(j + 1))) {
                for (int i = 0; i < query.size(); i++) {
                    if (same(alignment, i, j) && (text.size() == 1 || query.gapBefore(i + 1))) {
                        alignment.link(i, j);
                    }
                }
            } else if (text.isIdeograph(j) && text.isIdeograph(j + 2)) {
                for (int i = firstInSlot[slot(text.symbol(j), text.symbol(j + 2))] - 1; i >= 0; i = nextInSlot[i] - 1) {
                    if (same(alignment, i, j) && same(alignment, i + 1, j + 2)) {
                        alignment.link(i, j);
                        alignment.link(i + 1, j + 2);
                    }
                }
            }
        }
    }

    private void grow(Alignment alignment, int j, int direction) {
        int i = alignment.inQuery(j);
        if (i < 0 || alignment.inQuery(j + direction) >= 0 || query.punctuationBefore(direction > 0 ? i + 1 : i)) {
            return;
        }
        for (int[] step : STEPS) {
            int nextI = i + step[0] * direction;
            int nextJ = j + step[1] * direction;
            if (same(alignment, nextI, nextJ) && canBridge(alignment.text(), nextI, nextJ, step, direction)) {
                alignment.link(nextI, nextJ);
                if (step[1] == 2 && same(alignment, nextI + direction, nextJ - direction)) {
                    alignment.link(nextI + direction, nextJ - direction);
                }
                return;
            }
        }
    }

    /** A letter is too common to be sought far, or at the start of a word when its partner is inside one. */
    private boolean canBridge(Tokens text, int i, int j, int[] step, int direction) {
        if (step[0] > 1 && step[1] > step[0]) {
            // Only a dash stands for a longer word, as in 2-502 for 2单元502.
            return query.isDash(i - direction);
        }
        int edge = direction > 0 ? 0 : 1;
        return !query.isLetter(i) || (step[1] <= 2 && (!query.wordBoundary(i + edge) || text.wordBoundary(j + edge)));
    }

    private boolean isTelling(int i, Tokens text, int j, int length) {
        if (length < 2) {
            return false;
        }
        if (length >= 4 || !query.isLetter(i) || !query.isLetter(i + length - 1)) {
            return true;
        }
        boolean starts = query.wordBoundary(i) && text.wordBoundary(j);
        boolean ends = query.wordBoundary(i + length) && text.wordBoundary(j + length);
        return length == 3 ? starts || ends : starts && ends;
    }

    private int score(int i, Tokens text, int j) {
        return query.isLetter(i) ? 1 : query.symbol(i) == text.symbol(j) ? 3 : 2;
    }

    private boolean same(Alignment alignment, int i, int j) {
        return alignment.isFree(i, j) && query.symbol(i) == alignment.text().symbol(j);
    }

    private boolean alike(int i, Tokens text, int j) {
        return i >= 0 && j >= 0 && i < query.size() && j < text.size() && Sounds.alike(query.symbol(i), text.symbol(j));
    }

    private boolean sameSound(int i, Tokens text, int j) {
        return Sounds.of(query.symbol(i)) == Sounds.of(text.symbol(j));
    }

    private static int slot(int first, int second) {
        return (Sounds.of(first) * 31 + Sounds.of(second)) & (SLOTS - 1);
    }
}
