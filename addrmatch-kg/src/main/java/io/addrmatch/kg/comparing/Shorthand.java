package io.addrmatch.kg.comparing;

import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes out what one text of a pair has in a short form that only the other explains. */
final class Shorthand {
    /** Nearly every word in a college's name has two characters. */
    private static final int WORD = 2;

    /** A lane's house numbers are shorter than this. */
    private static final int FEWEST_DIGITS = 4;

    private Shorthand() {}

    /** Returns the text with the other's full form in place of its short one, or null if it has none. */
    static @Nullable String expand(Outline text, Outline other) {
        for (Name full : other.names()) {
            if (ListedWords.COLLEGE.ends(other.tokens(), full.from(), full.to())) {
                for (Name name : text.names()) {
                    if (isContraction(
                            text.tokens().slice(name.from(), name.to()),
                            other.tokens().slice(full.from(), full.to()))) {
                        return replace(text, name.from(), name.to(), other.typed(full.from(), full.to()));
                    }
                }
            }
        }
        return withMarkers(text, other);
    }

    /** 深职院 takes a character from each word of 深圳职业技术学院 that counts. So 北大 is not 北京师范大学. */
    private static boolean isContraction(Tokens name, Tokens full) {
        int taken = 1;
        boolean fits = name.size() > 1 && name.symbol(0) == full.symbol(0);
        for (int word = Math.max(WORD, WordClass.CITY_NAME.lengthAt(full, 0));
                fits && word < full.size();
                word += WORD) {
            int before = taken;
            for (int i = word; i < word + WORD && taken < name.size(); i++) {
                // A name that has the whole of 大学 is no contraction.
                taken += full.is(i, name.symbol(taken)) && (taken == before || word + WORD < full.size()) ? 1 : 0;
            }
            boolean last = word + WORD >= full.size();
            fits = taken > before
                    || (last ? taken > 1 : name.size() > WORD && ListedWords.SKIPPED.ends(full, word, word + WORD));
        }
        return fits && taken == name.size();
    }

    /** The bare number that ends 八巷1204 is the other text's room, or its house number and its room run together. */
    private static @Nullable String withMarkers(Outline text, Outline other) {
        int last = text.tokens().size() - 1;
        if (!text.tokens().isDigits(last)
                || !WordClass.LANE.covers(text.tokens(), last - 1, last)
                || text.gives(Aspect.ROOM)) {
            return null;
        }
        String digits = text.typed(last, last + 1);
        List<Span> spans =
                digits.length() < FEWEST_DIGITS ? List.of() : other.address().spans();
        for (int i = 1; i < spans.size(); i++) {
            if (spans.get(i).kind() == SpanKind.ROOM) {
                Span first = spans.get(isHouse(spans.get(i - 1).kind()) ? i - 1 : i);
                String marked = other.typed(first.from(), spans.get(i).to());
                if (digits.equals(marked.replaceAll("\\P{Alnum}", ""))) {
                    return replace(text, last, last + 1, marked);
                }
            }
        }
        return null;
    }

    private static boolean isHouse(SpanKind kind) {
        return kind == SpanKind.ROAD_NUMBER || kind == SpanKind.BUILDING;
    }

    private static String replace(Outline text, int from, int to, String words) {
        return new StringBuilder(text.text())
                .replace(
                        text.address().located().start(from),
                        text.address().located().end(to - 1),
                        words)
                .toString();
    }
}
