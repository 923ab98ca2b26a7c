package io.addrmatch.index.ranking;

import io.addrmatch.core.matching.Comparison;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.query.NamedBuilding;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Goes from an estate down to the building that the query gives. A building's row often lacks the road and the full name that its
 * estate's row has, and so fits the words less well. But whatever speaks for the estate speaks for the building too.
 */
final class Descent {
    /** This much of the end of a longer name tells an estate: the 假日润园 of 万科假日润园. */
    private static final int TELLING_LENGTH = 3;

    private Descent() {}

    /** Moves the probability of being the place, which is each candidate's first output, from the estate's rows to the building's. */
    static void apply(NamedBuilding wanted, Shortlist shortlist, double[][] outputs) {
        List<Candidate> candidates = shortlist.candidates();
        int building = -1;
        for (int i = 0; i < outputs.length; i++) {
            if (isTheBuilding(candidates.get(i), wanted)
                    && isLocal(shortlist, i)
                    && (building < 0 || outputs[i][0] > outputs[building][0])) {
                building = i;
            }
        }
        for (int i = 0; building >= 0 && i < outputs.length; i++) {
            if (isTheEstate(candidates.get(i), wanted)
                    && shortlist.mayBeOneSite(i, building)
                    && !isOfANamesake(candidates.get(building), candidates.get(i), wanted)) {
                outputs[building][0] += outputs[i][0];
                outputs[i][0] = 0;
            }
        }
    }

    private static boolean isLocal(Shortlist shortlist, int i) {
        return !shortlist.contexts().get(i).has(ContextFeature.CITY_CONFLICT)
                && !shortlist.contexts().get(i).has(ContextFeature.DISTRICT_CONFLICT);
    }

    /** The row must be the building itself, and no room or shop in it. */
    private static boolean isTheBuilding(Candidate candidate, NamedBuilding wanted) {
        Comparison pair = candidate.comparison();
        Profile row = candidate.profile().text();
        Tokens name = row.name().isEmpty() ? row.address() : row.name();
        return pair.has(Feature.BUILDING_AGREES)
                && name.role(name.size() - 1) == Role.INTERIOR
                && !(pair.has(Feature.LEVELS_MISSING) && row.interior().levels() > 1)
                && !(pair.has(Feature.LEVELS_DIFFER)
                        || pair.has(Feature.NAME_NUMBER_CONFLICT)
                        || pair.has(Feature.NUMBER_CONFLICT))
                && (explains(pair, wanted.estate().from(), wanted.stemEnd())
                        || (hasTheName(pair, wanted) && !pair.has(Feature.NAME_CONTRADICTED)));
    }

    private static boolean isTheEstate(Candidate candidate, NamedBuilding wanted) {
        Comparison pair = candidate.comparison();
        return candidate.profile().text().interior().levels() == 0
                && !pair.explains(wanted.number().from())
                && (pair.name().inText(wanted.stemEnd() - 1) >= 0
                        || (!pair.has(Feature.HAS_NAME) && pair.has(Feature.ADDRESS_WHOLE)))
                && hasTheName(pair, wanted);
    }

    /** Where the table has 阳光花园 just as the query names it, 阳光公寓4幢 is not its building. */
    private static boolean isOfANamesake(Candidate building, Candidate estate, NamedBuilding wanted) {
        return building.comparison().has(Feature.NAME_REPLACED_INSIDE)
                && estate.comparison().has(Feature.NAME_WHOLE)
                && !explains(
                        building.comparison(), wanted.stemEnd(), wanted.estate().to())
                && explains(
                        estate.comparison(), wanted.stemEnd(), wanted.estate().to());
    }

    private static boolean hasTheName(Comparison pair, NamedBuilding wanted) {
        Span estate = wanted.estate();
        return explains(pair, Math.max(estate.from(), wanted.stemEnd() - TELLING_LENGTH), wanted.stemEnd())
                || explains(pair, Math.max(estate.from(), wanted.stemEnd() - TELLING_LENGTH + 1), estate.to());
    }

    private static boolean explains(Comparison pair, int from, int to) {
        return IntStream.range(from, to).allMatch(pair::explains);
    }
}
