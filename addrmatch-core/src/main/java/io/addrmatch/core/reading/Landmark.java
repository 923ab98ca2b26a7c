package io.addrmatch.core.reading;

import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.Word;
import io.addrmatch.core.text.WordClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The tokens of something that a text says its place is next to.
 *
 * @param relation where the word that says so (对面, "near") starts
 */
public record Landmark(int from, int to, int relation) {
    static List<Landmark> find(Address address) {
        List<Landmark> landmarks = List.of();
        List<Span> spans = address.spans();
        for (int i = 0; i < spans.size(); i++) {
            Landmark landmark = spans.get(i).kind() == SpanKind.RELATION ? around(address, i) : null;
            if (landmark != null) {
                landmarks = landmarks.isEmpty() ? new ArrayList<>() : landmarks;
                landmarks.add(landmark);
            }
        }
        return landmarks;
    }

    /** Returns whether a span says "next to" of what comes before it: 对面, 交叉口, 往东100米. */
    public static boolean isPointedAtBy(Address address, Span span) {
        if (span.kind() != SpanKind.RELATION) {
            return false;
        }
        Word word = address.word(span);
        return word.equals(Word.UNKNOWN)
                || word.is(WordClass.AFTER_LANDMARK)
                || (word.is(WordClass.JUNCTION) && span.length() > 1);
    }

    private static @Nullable Landmark around(Address address, int position) {
        List<Span> spans = address.spans();
        Span relation = spans.get(position);
        if (address.word(relation).is(WordClass.BEFORE_LANDMARK)) {
            int last = position;
            while (last + 1 < spans.size() && (last == position || continues(address, last + 1))) {
                last++;
            }
            return new Landmark(relation.to(), spans.get(last).to(), relation.from());
        }
        int last = position - 1;
        while (last > 0 && address.kindOf(last) == SpanKind.RELATION && !isPointedAtBy(address, spans.get(last))) {
            last--;
        }
        if (last < 0 || !isPointedAtBy(address, relation)) {
            return null;
        }
        if (address.kindOf(last) == SpanKind.RELATION) {
            // 交叉口往东800米 is next to the junction.
            Landmark junction = address.word(spans.get(last)).is(WordClass.JUNCTION) ? around(address, last) : null;
            return junction == null ? null : new Landmark(junction.from(), junction.to(), relation.from());
        }
        // The phrase goes back to a gap or a house number, or is just the house number if it ends with one.
        int first = beforeBrackets(address, position, last);
        while (first > 0
                && continues(address, first)
                && !isPointedAtBy(address, spans.get(first - 1))
                && address.kindOf(first - 1) != SpanKind.ROAD_NUMBER
                && !(address.kindOf(first) == SpanKind.ROAD && address.kindOf(last) == SpanKind.ROAD_NUMBER)) {
            first--;
        }
        return new Landmark(spans.get(first).from(), spans.get(last).to(), relation.from());
    }

    /** Returns the span that a bracket opens after, if that closes just before a relation: 半山咖啡(银杏路店)对面. Else returns the last. */
    private static int beforeBrackets(Address address, int relation, int last) {
        if (address.located().separatorBefore(address.spans().get(relation).from()) != ')') {
            return last;
        }
        for (int i = last; i >= 0; i--) {
            Span span = address.spans().get(i);
            for (int token = span.to() - 1; token >= Math.max(1, span.from()); token--) {
                if (address.located().separatorBefore(token) == '(') {
                    return token == span.from() ? Math.max(0, i - 1) : i;
                }
            }
        }
        return last;
    }

    /** Returns whether a span runs on from the one before it, and neither is about a person. */
    private static boolean continues(Address address, int position) {
        int start = address.spans().get(position).from();
        Tokens tokens = address.tokens();
        return !(tokens.isLetter(start) ? tokens.punctuationBefore(start) : tokens.gapBefore(start))
                && address.kindOf(position) != SpanKind.CONTACT
                && address.kindOf(position - 1) != SpanKind.CONTACT;
    }
}
