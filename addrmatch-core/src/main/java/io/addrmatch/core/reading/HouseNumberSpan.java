package io.addrmatch.core.reading;

import io.addrmatch.core.text.NumberWords;
import io.addrmatch.core.text.Sounds;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A {@link HouseNumber} and the tokens that it was read from.
 *
 * @param streetFrom where its street starts, which is after the number in English
 */
public record HouseNumberSpan(HouseNumber houseNumber, int from, int to, int streetFrom) {
    /** Returns each road with its lanes and number, and each village or estate that has a house number of its own. */
    static List<HouseNumberSpan> find(Address address) {
        List<HouseNumberSpan> found = new ArrayList<>(2);
        List<Span> spans = address.spans();
        for (int i = 0; i < spans.size(); i++) {
            Span name = spans.get(i);
            int next = i + 1;
            while (address.kindOf(next) == SpanKind.LANE) {
                next++;
            }
            boolean road = name.kind() == SpanKind.ROAD;
            boolean english = address.tokens().startsLatinName(name.from());
            Span number = english && address.kindOf(i - 1) == SpanKind.ROAD_NUMBER
                    ? spans.get(i - 1)
                    : english && !road ? null : numberAt(address, next, road && next > i + 1);
            // The shop in "14, Harbour Bakery" is no street.
            boolean site =
                    name.kind() == SpanKind.POI && !(english && address.tokens().punctuationBefore(name.from()));
            boolean named = name.kind().isPlaceName() || name.kind() == SpanKind.DIVISION || site;
            if (road || (named && number != null && name.length() > 1)) {
                found.add(of(address.tokens(), name, spans.get(next - 1).to(), number));
            }
        }
        return found;
    }

    public int streetTo() {
        return streetFrom + houseNumber.street().size();
    }

    public boolean contains(int i) {
        return i >= from && i < to;
    }

    /** A building's number is a house number if it ends with 号, or follows a lane as the 11 of 58弄11-802 does. */
    private static @Nullable Span numberAt(Address address, int position, boolean afterLane) {
        SpanKind kind = address.kindOf(position);
        if (kind != SpanKind.ROAD_NUMBER && kind != SpanKind.BUILDING) {
            return null;
        }
        Span span = address.spans().get(position);
        Tokens tokens = address.tokens();
        boolean marked = Sounds.alike(tokens.symbol(span.to() - 1), NumberWords.NUMBER);
        return kind == SpanKind.ROAD_NUMBER || marked || (afterLane && tokens.isNumber(span.to() - 1)) ? span : null;
    }

    private static HouseNumberSpan of(Tokens tokens, Span name, int streetEnd, @Nullable Span number) {
        Tokens street = tokens.slice(name.from(), streetEnd);
        Tokens digits = number == null ? Tokens.EMPTY : tokens.slice(number.from(), number.to());
        return new HouseNumberSpan(
                HouseNumber.of(street, lengthWithoutSection(tokens, name), digits),
                number == null ? name.from() : Math.min(name.from(), number.from()),
                number == null ? streetEnd : Math.max(streetEnd, number.to()),
                name.from());
    }

    /** Returns the length of 人民南路 in 人民南路四段. */
    private static int lengthWithoutSection(Tokens tokens, Span road) {
        if (tokens.startsLatinName(road.from())
                || road.length() < 4
                || !WordClass.SECTION.soundsAt(tokens, road.to() - 1)) {
            return road.length();
        }
        int end = road.to() - 1;
        while (end > road.from() + 2
                && (tokens.isNumber(end - 1) || WordClass.ROAD_MODIFIER.covers(tokens, end - 1, end))) {
            end--;
        }
        return end < road.to() - 1 && WordClass.ROAD.soundsAt(tokens, end - 1) ? end - road.from() : road.length();
    }
}
