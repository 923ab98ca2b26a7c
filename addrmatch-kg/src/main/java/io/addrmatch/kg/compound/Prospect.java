package io.addrmatch.kg.compound;

import io.addrmatch.core.parts.Labelling;
import io.addrmatch.core.parts.People;
import io.addrmatch.core.ranking.Measurements;
import io.addrmatch.core.text.Alignment;
import io.addrmatch.core.text.LocatedTokens;
import io.addrmatch.core.text.Marker;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import java.util.stream.IntStream;

/** A site and the evidence on it for one text. It belongs to that text's thread. */
public final class Prospect extends Measurements<Clue> {
    private final int site;
    private final Gazetteer.Entry entry;
    private final Alignment alignment;

    float explainedWeight;
    float cosine;

    Prospect(Gazetteer.Entry entry, Alignment alignment) {
        super(Clue.LABELS.size());
        this.site = entry.site();
        this.entry = entry;
        this.alignment = alignment;
    }

    public int site() {
        return site;
    }

    /** Claims the tokens that are in the site's own name. Those of its address would give away a door. */
    public void claimName(Labelling labelling, LocatedTokens located) {
        boolean isOwnName = entry.origin() == Gazetteer.Origin.NAME || entry.origin() == Gazetteer.Origin.STEM;
        for (int i = 0, end; isOwnName && i < located.tokens().size(); i = end + 1) {
            end = i;
            while (alignment.inText(end) >= 0) {
                end++;
            }
            if (end - i >= 2) {
                labelling.claimCompound(located.start(i), located.end(end - 1));
            }
        }
    }

    /** Returns whether all that the text has of the site reads as somebody's given name: 闻莺 in 刘闻莺. */
    boolean isAGivenName() {
        Tokens text = alignment.query();
        int first = -1;
        int end = 0;
        for (int i = 0; i < text.size(); i++) {
            if (alignment.inText(i) >= 0 && text.role(i) != Role.DIVISION) {
                first = first < 0 ? i : first;
                end = i + 1;
            }
        }
        return first >= 0 && People.isGivenName(text, first, end);
    }

    /** Returns whether words run into the front of the name that are no road, village or township: 柳浪 in 柳浪闻莺小区. */
    boolean endsALongerName() {
        int start = alignment.inQuery(0);
        return has(Clue.NAME_EXTENDED_BEFORE)
                && start > 0
                && !has(Clue.SHORT_TOWNSHIP_AGREES)
                && !Marker.ROAD.isAt(alignment.query(), start - 1)
                && Marker.COMPOUND.lengthBefore(alignment.query(), start) == 0;
    }

    /** Returns whether a token of the text stands for both this site's name and another's. */
    boolean overlaps(Prospect other) {
        return IntStream.range(0, alignment.text().size())
                .anyMatch(j -> other.alignment.inText(alignment.inQuery(j)) >= 0);
    }

    /** Returns whether the text has the site's own name, letter for letter, and does not go on to a part of it. */
    boolean isNamedExactly() {
        return entry.origin() == Gazetteer.Origin.NAME && has(Clue.NAME_LITERAL) && !has(Clue.BEFORE_PART);
    }

    /** Returns whether all that the text has of this site's name is also in another's. */
    boolean liesWithin(Prospect other) {
        for (int j = 0; j < alignment.text().size(); j++) {
            if (alignment.inQuery(j) >= 0 && other.alignment.inText(alignment.inQuery(j)) < 0) {
                return false;
            }
        }
        return true;
    }

    Alignment alignment() {
        return alignment;
    }
}
