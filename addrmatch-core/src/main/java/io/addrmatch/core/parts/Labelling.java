package io.addrmatch.core.parts;

import io.addrmatch.Part;
import io.addrmatch.Part.Kind;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The kind of part that each token of one text has been given so far. Not thread-safe. */
public final class Labelling {
    final Tokens tokens;

    private final LocatedTokens located;
    private final @Nullable Kind[] kinds;
    private final boolean[] starts;

    /** Takes tokens whose {@linkplain LocatedTokens#withContacts contacts are marked}. */
    public Labelling(LocatedTokens located) {
        this.located = located;
        this.tokens = located.tokens();
        this.kinds = new Kind[tokens.size()];
        this.starts = new boolean[tokens.size()];
    }

    /** Makes one part of the free tokens between two offsets of the input. */
    public void claim(Kind kind, int start, int end) {
        label(kind, located.tokenFrom(start), located.tokenFrom(end));
    }

    /** Claims a stretch as a compound's name, unless it is only the given name of what reads as a person: 听澜 in 李听澜. */
    public void claimCompound(int start, int end) {
        int from = located.tokenFrom(start);
        if (!isFree(from - 1) || !People.isGivenName(tokens, from, located.tokenFrom(end))) {
            claim(Kind.COMPOUND, start, end);
        }
    }

    /** Makes one part of the tokens in a range that are still free. */
    void label(Kind kind, int from, int to) {
        boolean first = true;
        for (int i = from; i < to; i++) {
            boolean free = kinds[i] == null;
            if (free) {
                kinds[i] = kind;
                starts[i] = first;
            }
            first = !free;
        }
    }

    @Nullable
    Kind kind(int i) {
        return i >= 0 && i < kinds.length ? kinds[i] : null;
    }

    boolean isFree(int i) {
        return i >= 0 && i < kinds.length && kinds[i] == null;
    }

    /** Returns where the run of free tokens from a position ends: at a labelled token, or at a gap outside English. */
    int runEnd(int start) {
        int end = start + 1;
        while (isFree(end)
                && !((tokens.isLetter(end) && tokens.isLetter(end - 1))
                        ? tokens.punctuationBefore(end)
                        : tokens.gapBefore(end))) {
            end++;
        }
        return end;
    }

    /** Cuts the whole input into parts. What lies between two parts' tokens is a separator. */
    List<Part> parts(String text) {
        List<Part> parts = new ArrayList<>(kinds.length / 2 + 1);
        int covered = 0;
        for (int from = 0, to; from < kinds.length; from = to) {
            to = from + 1;
            while (to < kinds.length && kinds[to] == kinds[from] && !starts[to]) {
                to++;
            }
            // One character, such as ㈠ or ㎡, can give several tokens, and then belongs to the first one's part.
            int start = Math.max(covered, located.start(from));
            int end = Math.max(start, located.end(to - 1));
            add(parts, Kind.SEPARATOR, text, covered, start);
            add(parts, Objects.requireNonNullElse(kinds[from], Kind.REST), text, start, end);
            covered = end;
        }
        add(parts, Kind.SEPARATOR, text, covered, text.length());
        return parts;
    }

    private static void add(List<Part> parts, Kind kind, String text, int start, int end) {
        if (end > start) {
            parts.add(new Part(kind, text.substring(start, end), start, end));
        }
    }
}
