package io.addrmatch.kg.compound;

import io.addrmatch.core.matching.Alignment;
import io.addrmatch.core.matching.Comparison;
import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.matching.Feature;

/**
 * A site, and what one of its names has in common with a text.
 *
 * @param township the site's, or the country for a compound that is not linked to one
 * @param cosine 0 where the graph's embeddings are not used
 */
public record Candidate(Site site, Gazetteer.Entry entry, int township, Comparison comparison, float cosine) {
    /** Returns the site's position in the gazetteer. */
    public int number() {
        return entry.site();
    }

    public boolean has(Feature feature) {
        return comparison.has(feature);
    }

    /** Returns whether the name is the site's own, and not its address or one that a label taught. */
    boolean hasOwnName() {
        return entry.origin() == Gazetteer.Origin.NAME || entry.origin() == Gazetteer.Origin.STEM;
    }

    /** Returns whether the text has the site's own name, letter for letter, and does not go on to a part of it. */
    boolean isNamedExactly() {
        return entry.origin() == Gazetteer.Origin.NAME && has(Feature.NAME_LITERAL) && !has(Feature.BEFORE_PART);
    }

    /** Returns whether the text has 三期 for the name's 二期, or rests on the site's address and lacks its very house number. */
    boolean hasAnotherNumber() {
        return has(Feature.NAME_NUMBER_CONFLICT)
                || (entry.origin() == Gazetteer.Origin.ADDRESS
                        && has(Feature.PLACE_HAS_NUMBER)
                        && !has(Feature.NUMBER_AGREES));
    }

    /** Returns whether the text has the name's stem, and goes on with another suffix that tells a kind of estate. */
    boolean hasAnotherSuffix() {
        Alignment name = comparison.name();
        int stem = EstateNames.lengthBeforeKind(name.text());
        int after = name.inQuery(stem - 1) + 1;
        return stem < name.text().size()
                && name.inQuery(0) >= 0
                && after == name.inQuery(0) + stem
                && EstateNames.hasKindAt(name.query(), after)
                && !has(Feature.NAME_WHOLE)
                && !(name.inQuery(stem) == after && name.inQuery(stem + 1) == after + 1);
    }

    /** Returns whether the text has only the road that the site is named after: 青年路 for 青年路小区. */
    boolean isOnlyItsRoad() {
        return entry.origin() != Gazetteer.Origin.ADDRESS
                && has(Feature.NAME_IN_ROAD)
                && has(Feature.NAME_ENDS_SPAN)
                && !has(Feature.NAME_END);
    }

    /** Returns whether a token of the text stands for both this site's name and another's. */
    boolean overlaps(Candidate other) {
        return (comparison.explainedTokens() & other.comparison.explainedTokens()) != 0;
    }

    /** Returns whether all that the text has of this site's name is also in another's. */
    boolean liesWithin(Candidate other) {
        return (comparison.explainedTokens() & ~other.comparison.explainedTokens()) == 0;
    }
}
