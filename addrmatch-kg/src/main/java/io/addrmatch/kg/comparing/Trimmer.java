package io.addrmatch.kg.comparing;

import io.addrmatch.GroupLevel;
import io.addrmatch.core.matching.Siblings;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
import java.util.BitSet;
import java.util.List;

/** Cuts a text down to the words that say which room, building or estate it is. */
record Trimmer(GroupLevel level) {

    /** A text that gives no more than divisions and a road stays whole, so that only its exact copies join it. */
    String trim(Outline text) {
        BitSet kept = placeTokens(text);
        if (level != GroupLevel.ROOM) {
            dropInterior(text, kept);
            dropShops(text, kept);
        }
        if (level == GroupLevel.ESTATE) {
            kept.clear(endOfEstate(text), text.tokens().size());
        }
        return BlockingKeys.isSpecific(text) && !kept.isEmpty()
                ? write(text, kept)
                : text.text().strip();
    }

    /** Leaves out people, phones, remarks and postcodes. */
    private static BitSet placeTokens(Outline text) {
        BitSet kept = new BitSet();
        kept.set(0, text.tokens().size());
        for (Span span : text.address().spans()) {
            int dropped = isAside(text, span)
                    ? span.length()
                    : ListedWords.WHOLE.lengthAtEnd(text.tokens(), span.from(), span.to());
            kept.clear(span.to() - dropped, span.to());
        }
        return kept;
    }

    private static boolean isAside(Outline text, Span span) {
        return (span.kind().isAside() || span.kind() == SpanKind.POSTCODE)
                && !Designators.isMistakenRoom(text.address(), span)
                && text.names().stream().noneMatch(name -> span.contains(name.from()));
    }

    /**
     * Leaves out units, floors and rooms, and the shops in them. The unit of an estate stays if no building
     * is given, since 望湖花园1单元 and 望湖花园2单元 need not be in one.
     */
    private static void dropInterior(Outline text, BitSet kept) {
        boolean unitStays = text.gives(Aspect.ESTATE) && !text.gives(Aspect.BUILDING);
        Tokens tokens = text.tokens();
        boolean indoors = false;
        for (Span span : text.address().spans()) {
            Aspect aspect = Designator.aspectOf(span, tokens);
            if (aspect == Aspect.BUILDING) {
                indoors = false;
            } else if (aspect != null && aspect.isFinerThan(unitStays ? Aspect.UNIT : Aspect.BUILDING)) {
                indoors = true;
            }
            boolean named = span.kind().isPlaceName() || span.kind() == SpanKind.DIVISION;
            if (indoors && !named) {
                kept.clear(span.from(), span.to());
            }
            indoors &= !named;
        }
    }

    /** Leaves out the shops that follow the last number, unless an estate or a factory does too. */
    private static void dropShops(Outline text, BitSet kept) {
        List<Span> spans = text.address().spans();
        BitSet shops = new BitSet();
        for (int i = spans.size() - 1; i >= 0; i--) {
            Span span = spans.get(i);
            if (Designator.aspectOf(span, text.tokens()) == Aspect.BUILDING) {
                kept.andNot(shops);
                return;
            }
            if (span.kind() == SpanKind.POI && !ListedWords.PREMISES.ends(text.tokens(), span.from(), span.to())) {
                shops.set(span.from(), span.to());
            } else if (span.kind() == SpanKind.POI || span.kind().isPlaceName()) {
                return;
            }
        }
    }

    private static int endOfEstate(Outline text) {
        for (Name name : text.names()) {
            if (Siblings.endsAsASite(text.tokens(), name.partFrom())) {
                return name.partFrom();
            }
        }
        for (Name name : text.names()) {
            if (name.aspect() == Aspect.ESTATE && !name.incidental()) {
                return name.partFrom();
            }
        }
        for (HouseNumberSpan street : text.streets()) {
            if (Streets.isNumbered(street)) {
                return Streets.isEstateLane(street) ? street.streetTo() : street.to();
            }
        }
        return text.tokens().size();
    }

    private static String write(Outline text, BitSet kept) {
        StringBuilder form = new StringBuilder();
        for (int from = kept.nextSetBit(0); from >= 0; from = kept.nextSetBit(kept.nextClearBit(from))) {
            int to = kept.nextClearBit(from);
            to -= to - from > 1 && text.tokens().isDash(to - 1) ? 1 : 0;
            Span last = text.address().spanAt(to - 1);
            boolean bare = last != null
                    && last.kind() == SpanKind.BUILDING
                    && !text.tokens().isIdeograph(to - 1);
            form.append(form.isEmpty() ? "" : " ")
                    .append(text.typed(from, to))
                    .append(bare ? ListedWords.BUILDING.first : "");
        }
        return form.toString().replace(ListedWords.ORDINAL.first, "");
    }
}
