package io.addrmatch.kg;

import io.addrmatch.Part.Kind;
import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.PersonNames;
import io.addrmatch.core.reading.RoadNames;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Tokens;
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
     * Returns whether a division's name may be a person's, as 小金, 黎平 and 金华 may. A full name is not. Nor is one beside another
     * division, unless it fills a field of a form by itself. A city is so much likelier than a county that it is doubted less.
     */
    private static boolean mayBeAPerson(int position, Resolved resolved, Vouched vouched) {
        Address address = resolved.address();
        Span span = address.spans().get(position);
        Mention mention = isDivision(position, address, vouched) ? mentionAt(span, resolved) : null;
        if (mention == null || mention.isFullName()) {
            return false;
        }
        boolean labelled = address.kindOf(position - 1) == SpanKind.LABEL;
        boolean apart = span.to() < address.tokens().size() && address.tokens().gapBefore(span.to());
        // A given name may follow 西门, even in a city that has such a township.
        boolean surname = PersonNames.isSurnameAndAtMost(0, address.tokens(), span.from(), span.to());
        boolean alone =
                (surname || !isDivision(position - 1, address, vouched)) && !isDivision(position + 1, address, vouched);
        return mention.form().rank().isAbove(Rank.DISTRICT)
                ? alone && apart && PersonNames.hasUsualShape(address.tokens(), span.from(), span.to())
                : alone || (labelled && apart);
    }

    /** Returns the mention that is a whole span, if one is. */
    private static @Nullable Mention mentionAt(Span span, Resolved resolved) {
        for (Mention mention : resolved.resolution().best().used()) {
            Span tokens = resolved.tokensOf(mention);
            if (tokens.from() <= span.from() && span.to() <= tokens.to()) {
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
        return PersonNames.isSurnameAndAtMost(1, address.tokens(), span.from(), span.to());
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
