package io.addrmatch.core.reading;

import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.Vocabulary;
import io.addrmatch.core.text.Word;
import io.addrmatch.core.text.WordClass;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A text that has been read. Immutable.
 *
 * @param spans in the order of the text. They cover every token but the dashes between two of them.
 * @param rivals where the text has further addresses and does not say which one holds, the tokens of each. Their spans are
 *     {@link SpanKind#ELSEWHERE}, as are those of an address that the text says does not hold.
 */
public record Address(LocatedTokens located, List<Span> spans, List<Span> rivals) {
    private static final long NUMBER_STAND_INS = WordClass.setOf(WordClass.PREFIX, WordClass.SIDE);

    public Address {
        spans = List.copyOf(spans);
        rivals = List.copyOf(rivals);
    }

    public Tokens tokens() {
        return located.tokens();
    }

    /** Returns the span that holds a token, or null for a dash between spans. */
    public @Nullable Span spanAt(int token) {
        for (Span span : spans) {
            if (span.contains(token)) {
                return span;
            }
        }
        return null;
    }

    /** Returns the kind of the span at a position in {@link #spans}, or null beyond either end. */
    public @Nullable SpanKind kindOf(int position) {
        return position >= 0 && position < spans.size() ? spans.get(position).kind() : null;
    }

    /** Returns the word of the vocabulary that a span is as a whole. */
    public Word word(Span span) {
        return Vocabulary.get(tokens(), span.from(), span.to());
    }

    /**
     * Returns a number's normal form, without its marker: the same 3 for 3号楼, 三栋 and 3#, and b for "Block B". It is empty
     * for a span such as 顶楼.
     */
    public Tokens value(Span number) {
        Tokens tokens = tokens();
        int from = number.from();
        int to = number.to();
        if (tokens.isLetter(from)
                && tokens.wordEnd(from) < to
                && WordClass.NUMBERED.covers(tokens, from, tokens.wordEnd(from))) {
            from = tokens.wordEnd(from);
        }
        if (tokens.startsLatinName(from) && WordClass.NUMBERED.covers(tokens, from + 1, to)) {
            to = from + 1;
        }
        while (to > from
                && tokens.isIdeograph(to - 1)
                && (to > from + 1 || !Vocabulary.get(tokens, from, to).isAny(NUMBER_STAND_INS))) {
            to--;
        }
        return tokens.slice(from, to);
    }

    /** Returns this address with only some of its spans, as if the text had no others. Offsets stay those of the text. */
    public Address only(Predicate<Span> wanted) {
        int[] positions = new int[tokens().size()];
        List<Span> kept = new ArrayList<>(spans.size());
        int count = 0;
        for (Span span : spans) {
            if (wanted.test(span)) {
                kept.add(new Span(span.kind(), count, count + span.length()));
                for (int i = span.from(); i < span.to(); i++) {
                    positions[count++] = i;
                }
            }
        }
        return new Address(located.select(Arrays.copyOf(positions, count)), kept, List.of());
    }

    /** Leaves out the text. */
    @Override
    public String toString() {
        return "Address" + spans;
    }
}
