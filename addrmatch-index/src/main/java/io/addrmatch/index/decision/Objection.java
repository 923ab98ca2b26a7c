package io.addrmatch.index.decision;

import static io.addrmatch.index.ranking.Signal.ADDRESS_ONLY_WEIGHT;
import static io.addrmatch.index.ranking.Signal.ADDRESS_WHOLE;
import static io.addrmatch.index.ranking.Signal.BESIDE;
import static io.addrmatch.index.ranking.Signal.CITY_CONFLICT;
import static io.addrmatch.index.ranking.Signal.DISTRICT_AGREES;
import static io.addrmatch.index.ranking.Signal.DISTRICT_CONFLICT;
import static io.addrmatch.index.ranking.Signal.DOOR_AGREES;
import static io.addrmatch.index.ranking.Signal.NAMESAKES;
import static io.addrmatch.index.ranking.Signal.NAME_COVERAGE;
import static io.addrmatch.index.ranking.Signal.NAME_NUMBER_CONFLICT;
import static io.addrmatch.index.ranking.Signal.NUMBER_CONFLICT;
import static io.addrmatch.index.ranking.Signal.PLACE_HAS_NUMBER;
import static io.addrmatch.index.ranking.Signal.QUERY_HAS_NUMBER;
import static io.addrmatch.index.ranking.Signal.ROAD_AGREES;

import io.addrmatch.Status;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import org.jspecify.annotations.Nullable;

/** A reason why a candidate is never {@link Status#MATCHED}, however sure the ranker is and whatever the threshold. */
enum Objection {
    OTHER_CITY(Status.APPROXIMATE, "the text names another city"),
    NEXT_TO_IT(Status.APPROXIMATE, "the text names a spot next to this place"),
    OTHER_NUMBER(Status.APPROXIMATE, "the text gives another house number"),
    OTHER_PART(Status.APPROXIMATE, "the text gives another phase, zone or building"),
    OTHER_DISTRICT(Status.APPROXIMATE, "the text names another district"),
    OTHER_DOOR(Status.APPROXIMATE, "the text gives neither this place's name nor its full address"),
    BARE_CHAIN_NAME(Status.AMBIGUOUS, "several places have this name, and the text does not say which");

    /** Below this share of the name, a match rests on the address alone. */
    private static final float NAMED = 0.25f;

    /** Below this weight, as a logarithm, the text says nothing of the address: it is about two common characters. */
    private static final float ADDRESSED = 0.5f;

    final Status status;
    final String message;

    Objection(Status status, String message) {
        this.status = status;
        this.message = message;
    }

    static @Nullable Objection to(Candidate candidate, Ranking ranking) {
        if (candidate.has(CITY_CONFLICT)) {
            return OTHER_CITY;
        }
        if (candidate.has(BESIDE)) {
            return NEXT_TO_IT;
        }
        if (candidate.has(NUMBER_CONFLICT)) {
            return OTHER_NUMBER;
        }
        if (candidate.has(NAME_NUMBER_CONFLICT)) {
            return OTHER_PART;
        }
        if (!isNamed(candidate)) {
            boolean numbered = candidate.has(QUERY_HAS_NUMBER) || candidate.has(PLACE_HAS_NUMBER);
            if (numbered ? !candidate.has(DOOR_AGREES) : !candidate.has(ADDRESS_WHOLE)) {
                return OTHER_DOOR;
            }
            return candidate.has(DISTRICT_CONFLICT) ? OTHER_DISTRICT : null;
        }
        return isBareChainName(candidate, ranking) ? BARE_CHAIN_NAME : null;
    }

    static boolean isNamed(Candidate candidate) {
        return candidate.get(NAME_COVERAGE) >= NAMED;
    }

    private static boolean isBareChainName(Candidate candidate, Ranking ranking) {
        if (!candidate.has(NAMESAKES)
                || candidate.get(ADDRESS_ONLY_WEIGHT) >= ADDRESSED
                || candidate.has(ROAD_AGREES)) {
            return false;
        }
        if (ranking.request().query().area() == null && !candidate.has(DISTRICT_AGREES)) {
            return true;
        }
        return ranking.candidates().stream()
                .map(Ranked::candidate)
                .anyMatch(rival -> rival.place() != candidate.place()
                        && rival.get(DISTRICT_AGREES) >= candidate.get(DISTRICT_AGREES)
                        && rival.profile().name().hash()
                                == candidate.profile().name().hash());
    }
}
