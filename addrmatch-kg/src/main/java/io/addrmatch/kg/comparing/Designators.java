package io.addrmatch.kg.comparing;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the {@link Designator}s of an address. The house number of a road is none, and nor are those of a landmark. */
final class Designators {
    private static final int POSTCODE_DIGITS = 6;

    private Designators() {}

    static List<Designator> of(AnalysedAddress text, List<HouseNumberSpan> streets, List<Name> names) {
        List<Designator> found = new ArrayList<>(4);
        Tokens tokens = text.tokens();
        for (Name name : names) {
            for (int to = name.to(); to > name.partFrom() && !name.incidental(); ) {
                int from = Name.startOfLastPart(tokens, name.from(), to);
                found.add(Designator.of(Aspect.PART, tokens.slice(from, to)));
                to = from;
            }
        }
        Designator before = null;
        for (Span span : text.address().spans()) {
            Aspect aspect = isMistakenRoom(text.address(), span) ? Aspect.ROOM : Designator.aspectOf(span, tokens);
            if (aspect == null || isOnStreet(span, streets) || tokens.role(span.from()) == Role.LANDMARK) {
                before = null;
                continue;
            }
            Designator own = Designator.of(aspect, value(text.address(), span));
            found.add(qualified(own, before, span, text.address()));
            before = own;
        }
        return found;
    }

    /** Returns whether what reads as a code is a few digits that run on from a place, as in 石龙新村八区86302. */
    static boolean isMistakenRoom(Address address, Span span) {
        if (span.kind() != SpanKind.CONTACT && span.kind() != SpanKind.POSTCODE) {
            return false;
        }
        Span before = address.spanAt(span.from() - 1);
        return before != null
                && !before.kind().isAside()
                && address.tokens().isDigits(span.from())
                && !address.tokens().gapBefore(span.from())
                && address.located().end(span.to() - 1) - address.located().start(span.from()) < POSTCODE_DIGITS;
    }

    private static Tokens value(Address address, Span span) {
        Tokens value = span.kind() == SpanKind.GROUP ? Tokens.EMPTY : address.value(span);
        return value.isEmpty() ? address.tokens().slice(span.from(), span.to()) : value;
    }

    /** The room of 5楼02室 is 502, and the second building of 1栋2座 is 1-2. */
    private static Designator qualified(Designator own, @Nullable Designator before, Span span, Address address) {
        if (before == null || before.equals(own)) {
            return own;
        }
        int first = span.from();
        boolean twoDigits = address.tokens().isDigits(first)
                && address.located().end(first) - address.located().start(first) == 2;
        if (own.aspect() == Aspect.ROOM && before.aspect() == Aspect.FLOOR && twoDigits) {
            return new Designator(Aspect.ROOM, before.value() + (own.value().length() == 1 ? "0" : "") + own.value());
        }
        boolean nested = own.aspect() == Aspect.BUILDING
                && before.aspect() == Aspect.BUILDING
                && !address.tokens().punctuationBefore(first);
        return nested ? new Designator(Aspect.BUILDING, before.value() + "-" + own.value()) : own;
    }

    private static boolean isOnStreet(Span span, List<HouseNumberSpan> streets) {
        for (HouseNumberSpan street : streets) {
            if (street.contains(span.from())) {
                return span.kind() == SpanKind.LANE || !Streets.isEstateLane(street);
            }
        }
        return false;
    }
}
