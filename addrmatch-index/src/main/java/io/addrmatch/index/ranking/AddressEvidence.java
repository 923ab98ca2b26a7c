package io.addrmatch.index.ranking;

import static io.addrmatch.index.ranking.Signal.BESIDE;
import static io.addrmatch.index.ranking.Signal.CITY_AGREES;
import static io.addrmatch.index.ranking.Signal.CITY_CONFLICT;
import static io.addrmatch.index.ranking.Signal.DISTRICT_AGREES;
import static io.addrmatch.index.ranking.Signal.DISTRICT_CONFLICT;
import static io.addrmatch.index.ranking.Signal.DOOR_AGREES;
import static io.addrmatch.index.ranking.Signal.INTERIOR_AGREES;
import static io.addrmatch.index.ranking.Signal.INTERIOR_CONFLICT;
import static io.addrmatch.index.ranking.Signal.INTERIOR_UNEXPLAINED;
import static io.addrmatch.index.ranking.Signal.NAME_ONLY_WEIGHT;
import static io.addrmatch.index.ranking.Signal.NUMBER_AGREES;
import static io.addrmatch.index.ranking.Signal.NUMBER_CLOSENESS;
import static io.addrmatch.index.ranking.Signal.NUMBER_CONFLICT;
import static io.addrmatch.index.ranking.Signal.NUMBER_ELSEWHERE;
import static io.addrmatch.index.ranking.Signal.PLACE_HAS_NUMBER;
import static io.addrmatch.index.ranking.Signal.QUERY_HAS_NUMBER;
import static io.addrmatch.index.ranking.Signal.QUERY_HAS_STREET;
import static io.addrmatch.index.ranking.Signal.ROAD_AGREES;
import static io.addrmatch.index.ranking.Signal.STREET_AGREES;

import io.addrmatch.core.text.Alignment;
import io.addrmatch.core.text.Door;
import io.addrmatch.core.text.Door.Street;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Landmark;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.query.Mention;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.store.Divisions;
import java.util.List;

/** Compares the structured parts of a query and a place: divisions, doors, rooms and landmarks. */
final class AddressEvidence {
    private static final float SIMILAR_STREET = 0.6f;

    /** The gap between house numbers at which closeness is one half. */
    private static final float NEAR_NUMBERS = 12;

    /** A name this common in the table that is not one of its districts is a zone, such as 高新区, across them. */
    private static final float FAMILIAR = 0.6f;

    private AddressEvidence() {}

    /** Judges by the pair of doors that agree best, since a text often gives a main road before its own street. */
    static void ofDoors(Request request, Comparison comparison, Candidate candidate) {
        float best = 0;
        for (Door theirs : candidate.profile().doors()) {
            raise(candidate, PLACE_HAS_NUMBER, theirs.hasNumber());
        }
        for (DoorSpan span : request.text().doors()) {
            Door ours = span.door();
            candidate.set(QUERY_HAS_STREET, true);
            raise(candidate, QUERY_HAS_NUMBER, ours.hasNumber());
            for (Door theirs : candidate.profile().doors()) {
                Street street = ours.compareStreet(theirs);
                boolean numbered = ours.hasNumber() && theirs.hasNumber();
                raise(candidate, ROAD_AGREES, street != Street.OTHER);
                if (street == Street.OTHER || street == Street.ROAD) {
                    raise(
                            candidate,
                            NUMBER_ELSEWHERE,
                            numbered && ours.number() == theirs.number() && isASlipAway(span, comparison));
                    continue;
                }
                float sameStreet = street == Street.SAME ? 1 : SIMILAR_STREET;
                candidate.set(STREET_AGREES, Math.max(sameStreet, candidate.get(STREET_AGREES)));
                float closeness = numbered ? NEAR_NUMBERS / (NEAR_NUMBERS + ours.numbersApart(theirs)) : 0;
                boolean exact = ours.sameNumber(theirs);
                float agreement = closeness + (exact ? 1 : 0);
                if (agreement > best) {
                    best = agreement;
                    boolean otherSub =
                            ours.sub() != theirs.sub() && ours.sub() != Door.NONE && theirs.sub() != Door.NONE;
                    candidate.set(NUMBER_CLOSENESS, closeness);
                    candidate.set(NUMBER_AGREES, closeness == 1);
                    candidate.set(DOOR_AGREES, exact);
                    candidate.set(NUMBER_CONFLICT, closeness < 1 || otherSub);
                }
            }
        }
    }

    static void ofInterior(Comparison comparison, Candidate candidate) {
        Tokens query = comparison.query;
        int agreed = 0;
        int unexplained = 0;
        for (int i = 0; i < query.size(); i++) {
            if (query.role(i) == Role.INTERIOR && query.isLabel(i)) {
                agreed += comparison.explains(i) ? 1 : 0;
                unexplained += comparison.explains(i) ? 0 : 1;
            }
        }
        candidate.setAmount(INTERIOR_AGREES, agreed);
        candidate.setAmount(INTERIOR_UNEXPLAINED, unexplained);
        candidate.set(
                INTERIOR_CONFLICT,
                unexplained > 0 && (lacksInterior(comparison.name) || lacksInterior(comparison.address)));
    }

    /** A row that names no city is in the table's home city. One that names another may be a county of that city. */
    static void ofDivisions(Request request, Comparison comparison, int district, int homeCity, Candidate candidate) {
        int city = candidate.profile().city();
        boolean cityFits = false;
        boolean otherCity = false;
        boolean otherDistrict = false;
        for (Mention mention : request.mentions()) {
            int last = Math.min(mention.from() + 1, mention.to() - 1);
            boolean placesOwnWords = comparison.explains(mention.from()) && comparison.explains(last);
            if (mention.city()) {
                raise(candidate, CITY_AGREES, mention.key() == city && city != homeCity);
                cityFits |= mention.key() == city || mention.key() == homeCity;
                otherCity |= !placesOwnWords && (homeCity != Divisions.NONE || city != Divisions.NONE);
            } else {
                boolean localZone = !mention.listed() && request.tokens().weight(mention.from()) < FAMILIAR;
                otherDistrict |= !placesOwnWords && !localZone && district != Divisions.NONE;
            }
        }
        candidate.set(DISTRICT_AGREES, request.names(district));
        candidate.set(DISTRICT_CONFLICT, otherDistrict && !request.names(district));
        candidate.set(CITY_CONFLICT, otherCity && !cityFits);
    }

    /** The query is beside the place if a landmark holds most of what they share, by a word that is not the place's. */
    static void ofLandmarks(Request request, Comparison comparison, Candidate candidate) {
        List<Landmark> landmarks = request.text().landmarks();
        if (landmarks.isEmpty()) {
            return;
        }
        boolean byName = candidate.has(NAME_ONLY_WEIGHT);
        double all = sharedWeight(comparison, byName, 0, comparison.query.size());
        for (Landmark landmark : landmarks) {
            if (!comparison.explains(landmark.relation())) {
                raise(candidate, BESIDE, sharedWeight(comparison, byName, landmark.from(), landmark.to()) > all / 2);
            }
        }
    }

    private static double sharedWeight(Comparison comparison, boolean byName, int from, int to) {
        double weight = 0;
        for (int i = from; i < to; i++) {
            boolean shared = byName ? comparison.name.inText(i) >= 0 : comparison.explains(i);
            if (shared && comparison.query.role(i) != Role.DIVISION) {
                weight += comparison.query.weight(i);
            }
        }
        return weight;
    }

    /** Returns whether the place explains all but one token of a street: 望湖街 for 望湖路, or its own name after a number. */
    private static boolean isASlipAway(DoorSpan span, Comparison comparison) {
        int unexplained = 0;
        for (int i = span.streetFrom(); i < span.streetTo(); i++) {
            unexplained += comparison.query.role(i) == Role.PLAIN && !comparison.explains(i) ? 1 : 0;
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

    private static void raise(Candidate candidate, Signal signal, boolean holds) {
        if (holds) {
            candidate.set(signal, true);
        }
    }
}
