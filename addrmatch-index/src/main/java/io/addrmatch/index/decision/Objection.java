package io.addrmatch.index.decision;

import static io.addrmatch.index.ranking.Signal.ADDRESS_ONLY_WEIGHT;
import static io.addrmatch.index.ranking.Signal.ADDRESS_WHOLE;
import static io.addrmatch.index.ranking.Signal.BESIDE;
import static io.addrmatch.index.ranking.Signal.BRANCH_CONTRADICTED;
import static io.addrmatch.index.ranking.Signal.BRANCH_MISSING;
import static io.addrmatch.index.ranking.Signal.CITY_AGREES;
import static io.addrmatch.index.ranking.Signal.CITY_CONFLICT;
import static io.addrmatch.index.ranking.Signal.DISTRICT_AGREES;
import static io.addrmatch.index.ranking.Signal.DISTRICT_CONFLICT;
import static io.addrmatch.index.ranking.Signal.DOOR_AGREES;
import static io.addrmatch.index.ranking.Signal.EXPLAINED_WEIGHT;
import static io.addrmatch.index.ranking.Signal.HAS_NAME;
import static io.addrmatch.index.ranking.Signal.INTERIOR_AGREES;
import static io.addrmatch.index.ranking.Signal.NAMESAKES;
import static io.addrmatch.index.ranking.Signal.NAME_CONTRADICTED;
import static io.addrmatch.index.ranking.Signal.NAME_COVERAGE;
import static io.addrmatch.index.ranking.Signal.NAME_LITERAL;
import static io.addrmatch.index.ranking.Signal.NAME_NUMBER_CONFLICT;
import static io.addrmatch.index.ranking.Signal.NAME_WHOLE;
import static io.addrmatch.index.ranking.Signal.NUMBER_AGREES;
import static io.addrmatch.index.ranking.Signal.NUMBER_CONFLICT;
import static io.addrmatch.index.ranking.Signal.NUMBER_ELSEWHERE;
import static io.addrmatch.index.ranking.Signal.PLACE_HAS_NUMBER;
import static io.addrmatch.index.ranking.Signal.QUERY_HAS_NUMBER;
import static io.addrmatch.index.ranking.Signal.ROAD_AGREES;
import static io.addrmatch.index.ranking.Signal.ROAD_NEARBY;
import static io.addrmatch.index.ranking.Signal.SOUND_ALIKES;

import io.addrmatch.Status;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.ranking.Signal;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A reason why a candidate is never {@link Status#MATCHED}, however sure the ranker is and whatever the threshold. */
enum Objection {
    OTHER_CITY(true, "the text names another city"),
    NEXT_TO_IT(true, "the text names a spot next to this place"),
    OTHER_NUMBER(true, "the text gives another house number"),
    OTHER_PART(true, "the text has another number in the name"),
    OTHER_DISTRICT(true, "the text names another district"),
    OTHER_DOOR(true, "the text does not give this very address"),
    OTHER_NAME(false, "the text differs from this name in a part that may matter"),
    OTHER_STREET(false, "the text gives this name, but a street that is not near it"),
    TIE(false, "several places fit, and the text does not say which");

    /** Below this share of the name, a match rests on the address alone. */
    private static final float NAMED = 0.25f;

    /** Below this weight, as a logarithm, the text says nothing of the address: it is about two common characters. */
    private static final float ADDRESSED = 0.5f;

    /** A rival that is as good in all of these cannot be told from a candidate by the text. */
    private static final List<Signal> TELLING = List.of(
            EXPLAINED_WEIGHT,
            NAME_COVERAGE,
            NAME_WHOLE,
            NAME_LITERAL,
            ADDRESS_WHOLE,
            ROAD_AGREES,
            NUMBER_AGREES,
            DOOR_AGREES,
            INTERIOR_AGREES,
            DISTRICT_AGREES,
            CITY_AGREES);

    /** Whether it shows that the text means something else. If not, it only leaves a doubt. */
    final boolean rulesOut;

    final String message;

    Objection(boolean rulesOut, String message) {
        this.rulesOut = rulesOut;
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
        Objection objection = isNamed(candidate) ? toName(candidate) : toAddress(candidate);
        return objection == null && (isBareChainName(candidate) || isTied(candidate, ranking)) ? TIE : objection;
    }

    static boolean isNamed(Candidate candidate) {
        return candidate.get(NAME_COVERAGE) >= NAMED;
    }

    /** Returns whether the text and the place both have a house number, and share no road. */
    static boolean isOnOtherStreet(Candidate candidate) {
        return candidate.has(QUERY_HAS_NUMBER)
                && candidate.has(PLACE_HAS_NUMBER)
                && !candidate.has(ROAD_AGREES)
                && !candidate.has(NUMBER_ELSEWHERE);
    }

    /** At the right door, one wrong character is a slip, and a branch may well go by another name. */
    private static @Nullable Objection toName(Candidate candidate) {
        boolean atDoor = candidate.has(NUMBER_AGREES);
        if (candidate.get(NAME_CONTRADICTED) > (atDoor ? 1 : 0) || (candidate.has(BRANCH_CONTRADICTED) && !atDoor)) {
            return OTHER_NAME;
        }
        return isOnOtherStreet(candidate) && !candidate.has(ROAD_NEARBY) ? OTHER_STREET : null;
    }

    private static @Nullable Objection toAddress(Candidate candidate) {
        boolean numbered = candidate.has(QUERY_HAS_NUMBER) || candidate.has(PLACE_HAS_NUMBER);
        if (!candidate.has(numbered ? DOOR_AGREES : ADDRESS_WHOLE)) {
            return OTHER_DOOR;
        }
        return candidate.has(DISTRICT_CONFLICT) ? OTHER_DISTRICT : candidate.has(NAME_CONTRADICTED) ? OTHER_NAME : null;
    }

    private static boolean isBareChainName(Candidate candidate) {
        return candidate.has(NAMESAKES)
                && candidate.get(ADDRESS_ONLY_WEIGHT) < ADDRESSED
                && Stream.of(ROAD_AGREES, DISTRICT_AGREES, CITY_AGREES).noneMatch(candidate::has);
    }

    private static boolean isTied(Candidate candidate, Ranking ranking) {
        for (Ranked rival : ranking.candidates()) {
            if (rival.candidate().place() != candidate.place() && isAsGood(rival.candidate(), candidate)) {
                return true;
            }
        }
        return false;
    }

    /** A site's own row beats its gates, which add something in brackets, and a bare door beats the shops at it. */
    private static boolean isAsGood(Candidate rival, Candidate candidate) {
        for (Signal signal : TELLING) {
            if (rival.get(signal) < candidate.get(signal)) {
                return false;
            }
        }
        boolean gate = rival.get(BRANCH_MISSING) > candidate.get(BRANCH_MISSING) && candidate.has(ROAD_AGREES);
        boolean shop = rival.has(HAS_NAME) && !candidate.has(HAS_NAME);
        return !gate && !shop && rival.get(SOUND_ALIKES) <= candidate.get(SOUND_ALIKES);
    }
}
