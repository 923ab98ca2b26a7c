package io.addrmatch.core.matching;

import static io.addrmatch.core.matching.Feature.BESIDE;
import static io.addrmatch.core.matching.Feature.BUILDING_AGREES;
import static io.addrmatch.core.matching.Feature.BUILDING_BELOW;
import static io.addrmatch.core.matching.Feature.BUILDING_DIFFERS;
import static io.addrmatch.core.matching.Feature.HOUSE_NUMBER_AGREES;
import static io.addrmatch.core.matching.Feature.INTERIOR_AGREES;
import static io.addrmatch.core.matching.Feature.INTERIOR_CONFLICT;
import static io.addrmatch.core.matching.Feature.INTERIOR_UNEXPLAINED;
import static io.addrmatch.core.matching.Feature.LEVELS_AGREE;
import static io.addrmatch.core.matching.Feature.LEVELS_BELOW;
import static io.addrmatch.core.matching.Feature.LEVELS_DIFFER;
import static io.addrmatch.core.matching.Feature.LEVELS_MISSING;
import static io.addrmatch.core.matching.Feature.NAME_ONLY_WEIGHT;
import static io.addrmatch.core.matching.Feature.NUMBER_AGREES;
import static io.addrmatch.core.matching.Feature.NUMBER_CLOSENESS;
import static io.addrmatch.core.matching.Feature.NUMBER_CONFLICT;
import static io.addrmatch.core.matching.Feature.NUMBER_ELSEWHERE;
import static io.addrmatch.core.matching.Feature.PLACE_HAS_NUMBER;
import static io.addrmatch.core.matching.Feature.QUERY_HAS_NUMBER;
import static io.addrmatch.core.matching.Feature.QUERY_HAS_STREET;
import static io.addrmatch.core.matching.Feature.ROAD_AGREES;
import static io.addrmatch.core.matching.Feature.STREET_AGREES;

import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.core.reading.HouseNumber.Street;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.reading.Interior;
import io.addrmatch.core.reading.Landmark;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Symbols;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.core.text.WordClass;
import java.util.List;
import java.util.function.IntPredicate;

/** Compares the structured parts of a query and a place: house numbers, rooms and landmarks. */
final class AddressFeatures {
    private static final float SIMILAR_STREET = 0.6f;

    /** The gap between house numbers at which closeness is one half. */
    private static final float NEAR_NUMBERS = 12;

    private static final int SMALLEST_POSTCODE = 1000;

    private AddressFeatures() {}

    /** Judges by the pair of house numbers that agree best, since a text often gives a main road before its own street. */
    static void ofHouseNumbers(
            AnalysedAddress query, Profile row, Alignments alignments, FeatureVector.Builder<Feature> features) {
        float best = 0;
        for (HouseNumber theirs : row.houseNumbers()) {
            features.raise(PLACE_HAS_NUMBER, theirs.hasNumber());
        }
        for (HouseNumberSpan span : query.houseNumbers()) {
            HouseNumber ours = span.houseNumber();
            features.set(QUERY_HAS_STREET, true);
            features.raise(QUERY_HAS_NUMBER, ours.hasNumber());
            for (HouseNumber theirs : row.houseNumbers()) {
                Street street = ours.compareStreet(theirs);
                boolean numbered = ours.hasNumber() && theirs.hasNumber();
                features.raise(ROAD_AGREES, street != Street.OTHER);
                if (street == Street.OTHER || street == Street.ROAD) {
                    features.raise(
                            NUMBER_ELSEWHERE,
                            numbered && ours.number() == theirs.number() && isATypoAway(span, alignments));
                    continue;
                }
                float sameStreet = street == Street.SAME ? 1 : SIMILAR_STREET;
                features.set(STREET_AGREES, Math.max(sameStreet, features.get(STREET_AGREES)));
                float closeness = numbered ? NEAR_NUMBERS / (NEAR_NUMBERS + ours.numbersApart(theirs)) : 0;
                boolean exact = ours.sameNumber(theirs);
                float agreement = closeness + (exact ? 1 : 0);
                if (agreement > best) {
                    best = agreement;
                    boolean otherSub = ours.sub() != theirs.sub()
                            && ours.sub() != HouseNumber.NONE
                            && theirs.sub() != HouseNumber.NONE;
                    features.set(NUMBER_CLOSENESS, closeness);
                    features.set(NUMBER_AGREES, closeness == 1);
                    features.set(HOUSE_NUMBER_AGREES, exact);
                    features.set(NUMBER_CONFLICT, closeness < 1 || otherSub);
                }
            }
        }
    }

    static void ofInterior(
            Interior interior, Profile row, Alignments alignments, FeatureVector.Builder<Feature> features) {
        Tokens query = alignments.query;
        int agreed = 0;
        int unexplained = 0;
        for (int i = 0; i < query.size(); i++) {
            if (query.role(i) == Role.INTERIOR && query.isLabel(i)) {
                agreed += alignments.explains(i) ? 1 : 0;
                unexplained += alignments.explains(i) ? 0 : 1;
            }
        }
        int alike = interior.agreements(row.interior());
        features.setAmount(LEVELS_AGREE, alike);
        features.setAmount(LEVELS_DIFFER, interior.shared(row.interior()) - alike);
        features.setAmount(LEVELS_MISSING, row.interior().levels() - interior.shared(row.interior()));
        features.setAmount(LEVELS_BELOW, interior.levels() - interior.shared(row.interior()));
        features.setAmount(INTERIOR_AGREES, agreed);
        features.setAmount(INTERIOR_UNEXPLAINED, unexplained);
        features.set(
                INTERIOR_CONFLICT,
                unexplained > 0 && (lacksInterior(alignments.name) || lacksInterior(alignments.address)));
    }

    static void ofPostcodes(Alignments alignments, FeatureVector.Builder<Feature> features) {
        Alignment address = alignments.address;
        features.set(
                Feature.OTHER_POSTCODE,
                features.get(Feature.QUERY_IN_LETTERS) > 0
                        && hasPostcode(alignments.query, i -> !alignments.explains(i))
                        && hasPostcode(address.text(), j -> address.inQuery(j) < 0));
    }

    static void ofTowns(AnalysedAddress query, Alignments alignments, FeatureVector.Builder<Feature> features) {
        Tokens address = alignments.address.text();
        int last = address.size() - 1;
        if (features.get(Feature.QUERY_IN_LETTERS) == 0 || last < 0 || alignments.address.inQuery(last) >= 0) {
            return;
        }
        boolean other = false;
        for (Span span : query.address().spans()) {
            if (span.kind() == SpanKind.DIVISION) {
                if (alignments.explains(span.from())) {
                    return;
                }
                other |= !WordClass.COUNTRY.isAt(query.tokens(), span.from());
            }
        }
        features.set(Feature.OTHER_TOWN, other);
    }

    private static boolean hasPostcode(Tokens text, IntPredicate unexplained) {
        for (int i = 1; i < text.size(); i++) {
            if (text.isDigits(i)
                    && text.role(i) != Role.INTERIOR
                    && Symbols.value(text.symbol(i)) >= SMALLEST_POSTCODE
                    && unexplained.test(i)) {
                return true;
            }
        }
        return false;
    }

    /** In an estate or a village, 130号 and 130号楼 are one house. Takes the hashes of the query's building and house number. */
    static void ofBuilding(int building, int house, Profile row, FeatureVector.Builder<Feature> features) {
        int theirs = row.interior().building();
        boolean agrees = theirs != 0 && (theirs == building || (building == 0 && theirs == house));
        for (HouseNumber number : row.houseNumbers()) {
            agrees |= theirs == 0 && number.hasNumber() && building == number.valueHash();
        }
        features.set(BUILDING_AGREES, agrees);
        features.set(BUILDING_DIFFERS, !agrees && theirs != 0 && building != 0);
        features.set(BUILDING_BELOW, !agrees && theirs == 0 && building != 0);
    }

    /** The query is beside the place if a landmark holds most of what they share, by a word that is not the place's. */
    static void ofLandmarks(AnalysedAddress query, Alignments alignments, FeatureVector.Builder<Feature> features) {
        List<Landmark> landmarks = query.landmarks();
        if (landmarks.isEmpty()) {
            return;
        }
        boolean byName = features.get(NAME_ONLY_WEIGHT) > 0;
        double all = sharedWeight(alignments, byName, 0, alignments.query.size());
        for (Landmark landmark : landmarks) {
            if (!alignments.explains(landmark.relation()) && !isTheJunction(landmark, alignments)) {
                features.raise(BESIDE, sharedWeight(alignments, byName, landmark.from(), landmark.to()) > all / 2);
            }
        }
    }

    /** A row that is only a junction is what the query means, whichever word either has for it: 路口 or 交叉口. */
    private static boolean isTheJunction(Landmark landmark, Alignments alignments) {
        Tokens address = alignments.address.text();
        return alignments.name.text().isEmpty()
                && WordClass.JUNCTION.lengthBefore(address, address.size()) > 1
                && WordClass.JUNCTION.lengthAt(alignments.query, landmark.relation())
                        == alignments.query.size() - landmark.relation();
    }

    private static double sharedWeight(Alignments alignments, boolean byName, int from, int to) {
        double weight = 0;
        for (int i = from; i < to; i++) {
            boolean shared = byName ? alignments.name.inText(i) >= 0 : alignments.explains(i);
            if (shared && alignments.query.role(i) != Role.DIVISION) {
                weight += alignments.query.weight(i);
            }
        }
        return weight;
    }

    /** Returns whether the place explains all but one token of a street: 望湖街 for 望湖路, or its own name after a number. */
    private static boolean isATypoAway(HouseNumberSpan span, Alignments alignments) {
        int unexplained = 0;
        for (int i = span.streetFrom(); i < span.streetTo(); i++) {
            unexplained += alignments.query.role(i) == Role.PLAIN && !alignments.explains(i) ? 1 : 0;
        }
        return unexplained <= 1;
    }

    private static boolean lacksInterior(Alignment alignment) {
        Tokens text = alignment.text();
        for (int j = 0; j < text.size(); j++) {
            if (text.role(j) == Role.INTERIOR && alignment.inQuery(j) < 0 && text.isLabel(j)) {
                return true;
            }
        }
        return false;
    }
}
