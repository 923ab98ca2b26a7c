package io.addrmatch.kg.comparing;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes out what one text of a pair has in a short form that only the other explains. */
final class Shorthand {
    /** Nearly every word in a college's name has two characters. */
    private static final int WORD = 2;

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
        int taken = 0;
        for (int word = 0; word < full.size(); word += WORD) {
            if (taken < name.size() && (full.is(word, name.symbol(taken)) || full.is(word + 1, name.symbol(taken)))) {
                taken++;
            } else if (!ListedWords.UNSPOKEN.ends(full, word, Math.min(full.size(), word + WORD))) {
                return false;
            }
        }
        return taken == name.size() && taken > 1;
    }

    /** The bare number of 八巷1204 is the other text's room, or its house number and its room run together. */
    private static @Nullable String withMarkers(Outline text, Outline other) {
        List<Span> spans = text.address().spans();
        for (int i = 1; i < spans.size(); i++) {
            Span bare = spans.get(i);
            if (isHouse(bare.kind())
                    && bare.length() == 1
                    && text.tokens().isDigits(bare.from())
                    && !text.gives(Aspect.ROOM)) {
                String marked = marked(text.typed(bare.from(), bare.to()), other);
                if (marked != null) {
                    return replace(text, bare.from(), bare.to(), marked);
                }
            }
        }
        return null;
    }

    private static @Nullable String marked(String digits, Outline other) {
        Address address = other.address();
        for (int i = 1; i < address.spans().size() && digits.length() >= FEWEST_DIGITS; i++) {
            Span before = address.spans().get(i - 1);
            Span room = address.spans().get(i);
            if (room.kind() == SpanKind.ROOM) {
                Span first = isHouse(before.kind()) ? before : room;
                if (digits.equals(other.typed(first.from(), room.to()).replaceAll("\\D", ""))) {
                    return other.typed(first.from(), room.to());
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
