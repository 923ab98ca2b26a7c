package io.addrmatch.kg;

import io.addrmatch.core.reading.Address;
import io.addrmatch.core.reading.PersonNames;
import io.addrmatch.core.reading.RoadNames;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Mention;
import io.addrmatch.kg.resolution.Resolved;

/**
 * Builds the de-identified form. No word stays for its shape alone: the divisions, the user's graph or {@link RoadNames} must
 * vouch for it. So a name that was misread is lost, not leaked.
 */
final class Mask {
    /** A place is dropped if it is likelier than this to overlap a person, a remark or a contact. */
    private static final double MOST_RISK = 0.0005;

    /** The same for a division that the graph backs up. The reader does not know how unlikely that is by chance. */
    private static final double MOST_RISK_IF_BACKED = 0.01;

    private Mask() {}

    static String of(Resolved resolved, Vouched vouched, AddressParts parts, DivisionGraph graph) {
        Address address = resolved.address();
        StringBuilder masked = new StringBuilder(resolved.text().length());

        for (int position = 0; position < address.spans().size(); position++) {
            Span span = address.spans().get(position);
            boolean road = parts.isRoad(position)
                    && RoadNames.maySurvive(
                            address, span, parts.isNumbered(position), stem -> isLocal(stem, resolved, graph));
            if (!(road || parts.isPlace(position)) || isRisky(span, resolved, graph)) {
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

    private static boolean isRisky(Span span, Resolved resolved, DivisionGraph graph) {
        double mostRisk = MOST_RISK;
        for (Mention mention : resolved.resolution().best().used()) {
            Span name = resolved.tokensOf(mention);
            if (name.contains(span.from()) && name.to() >= span.to()) {
                if (resolved.isBeyondDoubt(mention)) {
                    return false;
                }
                mostRisk = isBacked(mention, resolved, graph) ? MOST_RISK_IF_BACKED : mostRisk;
            }
        }
        return resolved.posterior().chanceOfAside(span) > mostRisk;
    }

    /** Returns whether the text names a division's parent or child too, or it is a city or a province with no usual surname. */
    private static boolean isBacked(Mention mention, Resolved resolved, DivisionGraph graph) {
        for (Mention other : resolved.resolution().best().used()) {
            if (graph.parent(mention.node()) == other.node() || graph.parent(other.node()) == mention.node()) {
                return true;
            }
        }
        return mention.form().rank().isAbove(Rank.DISTRICT)
                && !PersonNames.hasUsualShape(resolved.address().tokens(), resolved.tokensOf(mention));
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
