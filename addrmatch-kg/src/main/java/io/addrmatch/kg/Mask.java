package io.addrmatch.kg;

import io.addrmatch.Part.Kind;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.PersonNames;
import io.addrmatch.core.reading.RoadNames;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Mention;
import io.addrmatch.kg.resolution.Resolved;
import org.jspecify.annotations.Nullable;

/**
 * Builds the de-identified form. No word stays for its shape alone: the divisions, the user's graph or {@link RoadNames} must
 * vouch for it. So a name that was misread is lost, not leaked.
 */
final class Mask {
    private Mask() {}

    static String of(Resolved resolved, Vouched vouched, AddressParts parts, DivisionGraph graph) {
        Address address = resolved.address();
        StringBuilder masked = new StringBuilder(resolved.text().length());

        for (int position = 0; position < address.spans().size(); position++) {
            Span span = address.spans().get(position);
            boolean road = parts.isRoad(position)
                    && RoadNames.maySurvive(
                            address, span, parts.isNumbered(position), stem -> isLocal(stem, resolved, graph));
            if (!(road || parts.isPlace(position))
                    || mayBeAPerson(position, resolved, vouched)
                    || isWhereANameBelongs(position, resolved)
                    || (vouched.kindOf(span) != Kind.DIVISION && isUnfinishedName(position - 1, address, vouched))) {
                continue;
            }
            for (int from = span.from(), to; from < span.to(); from = to + 1) {
                to = from;
                while (to < span.to() && (road || vouched.kindOf(to) != null)) {
                    to++;
                }
                if (to > from) {
                    // One character, such as ㎡, can give several tokens, and then belongs to the first.
                    int start = Math.max(
                            from == 0 ? 0 : address.located().end(from - 1),
                            address.located().start(from));
                    append(
                            masked,
                            resolved.text(),
                            start,
                            Math.max(start, address.located().end(to - 1)));
                }
            }
        }
        return masked.toString();
    }

    /**
     * Returns whether a span is a division's short or mistyped name that may be a person's, as 小金, 黎平 and 金华 may. A county or a
     * township is doubted unless it is in a chain of divisions, and even then if it is all that follows a label (找：普兰店，). A
     * city is doubted only if it also has a name's usual shape and stands apart.
     */
    private static boolean mayBeAPerson(int position, Resolved resolved, Vouched vouched) {
        Address address = resolved.address();
        Span span = address.spans().get(position);
        Mention mention = isDivision(position, address, vouched) ? mentionAt(position, resolved) : null;
        if (mention == null
                || mention.isFullName()
                || resolved.tokensOf(mention).to() < span.to()) {
            return false;
        }
        SpanKind next = address.kindOf(position + 1);
        boolean apart = next != null && (next.isAside() || address.tokens().gapBefore(span.to()));
        boolean chained = isInAChain(position, mention.form().rank(), resolved, vouched);
        return mention.form().rank().isAbove(Rank.DISTRICT)
                ? !chained && apart && PersonNames.hasUsualShape(address.tokens(), span)
                : !chained || (apart && address.kindOf(position - 1) == SpanKind.LABEL);
    }

    /**
     * Returns whether a span follows a label such as 患者, or may be a name and runs into one such as 收. The full name of a county or
     * above is none even there.
     */
    private static boolean isWhereANameBelongs(int position, Resolved resolved) {
        Address address = resolved.address();
        Tokens tokens = address.tokens();
        Span span = address.spans().get(position);
        boolean afterLabel = address.kindOf(position - 1) == SpanKind.LABEL
                && address.word(address.spans().get(position - 1)).is(WordClass.PERSON_LABEL);
        boolean beforeLabel = PersonNames.mayBeOne(tokens, span)
                && !tokens.gapBefore(span.to())
                && WordClass.LABEL.isAt(tokens, span.to())
                && (tokens.gapBefore(span.to() + 1) || address.kindOf(position + 2) == SpanKind.CONTACT);
        if (!afterLabel && !beforeLabel) {
            return false;
        }
        Mention mention = mentionAt(position, resolved);
        return mention == null
                || !mention.isFullName()
                || !mention.form().rank().isAbove(Rank.TOWNSHIP);
    }

    /**
     * Returns whether a smaller division comes just after a span, or a larger one just before it. The larger one is not enough for a
     * name that is also a surname, as 西门 is, since a given name may follow.
     */
    private static boolean isInAChain(int position, Rank rank, Resolved resolved, Vouched vouched) {
        Address address = resolved.address();
        if (isDivision(position + 1, address, vouched)) {
            Mention after = mentionAt(position + 1, resolved);
            if (after == null || !after.form().rank().isAbove(rank)) {
                return true;
            }
        }
        if (!isDivision(position - 1, address, vouched)
                || PersonNames.isSurname(address.tokens(), address.spans().get(position))) {
            return false;
        }
        Mention before = mentionAt(position - 1, resolved);
        return before == null || !rank.isAbove(before.form().rank());
    }

    /** Returns the mention that the span at a position starts in, if any. */
    private static @Nullable Mention mentionAt(int position, Resolved resolved) {
        int token = resolved.address().spans().get(position).from();
        for (Mention mention : resolved.resolution().best().used()) {
            if (resolved.tokensOf(mention).contains(token)) {
                return mention;
            }
        }
        return null;
    }

    private static boolean isDivision(int position, Address address, Vouched vouched) {
        return address.kindOf(position) != null
                && vouched.kindOf(address.spans().get(position)) == Kind.DIVISION;
    }

    /** Returns whether a span is a surname that a given name may follow at once: 司马 before the listed road 建国西大街. */
    private static boolean isUnfinishedName(int position, Address address, Vouched vouched) {
        Span span = position < 0 ? null : address.spans().get(position);
        if (span == null
                || span.kind() == SpanKind.RELATION
                || vouched.kindOf(span) != null
                || address.tokens().gapBefore(span.to())) {
            return false;
        }
        return PersonNames.mayGoOn(address.tokens(), span);
    }

    /** Returns whether a township or a village of the address's county has a name of this stem: 净居寺 for 净居寺南街. */
    private static boolean isLocal(Tokens stem, Resolved resolved, DivisionGraph graph) {
        int county = graph.atOrAbove(resolved.resolution().node(), Rank.DISTRICT);
        if (county == DivisionGraph.COUNTRY || graph.rank(county) != Rank.DISTRICT) {
            return false;
        }
        String wanted = stem.text();
        for (int node = county + 1; node < graph.end(county); node++) {
            if (graph.nameChar(node, 0) == wanted.charAt(0)
                    && NameForm.stem(graph.name(node), graph.rank(node)).equals(wanted)) {
                return true;
            }
        }
        return false;
    }

    /** Keeps English words apart. */
    private static void append(StringBuilder masked, String text, int start, int end) {
        boolean words = end > start
                && !masked.isEmpty()
                && masked.charAt(masked.length() - 1) < 128
                && text.charAt(start) < 128;
        masked.append(words ? " " : "").append(text, start, end);
    }
}
