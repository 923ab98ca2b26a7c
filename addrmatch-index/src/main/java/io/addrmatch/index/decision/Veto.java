package io.addrmatch.index.decision;

import static io.addrmatch.core.matching.Feature.ADDRESS_LABEL_CONFLICT;
import static io.addrmatch.core.matching.Feature.ADDRESS_ONLY_WEIGHT;
import static io.addrmatch.core.matching.Feature.ADDRESS_WHOLE;
import static io.addrmatch.core.matching.Feature.BESIDE;
import static io.addrmatch.core.matching.Feature.BRANCH_CONTRADICTED;
import static io.addrmatch.core.matching.Feature.BRANCH_MISSING;
import static io.addrmatch.core.matching.Feature.BUILDING_AGREES;
import static io.addrmatch.core.matching.Feature.EXPLAINED_WEIGHT;
import static io.addrmatch.core.matching.Feature.GATE_MISSING;
import static io.addrmatch.core.matching.Feature.HAS_NAME;
import static io.addrmatch.core.matching.Feature.HOUSE_NUMBER_AGREES;
import static io.addrmatch.core.matching.Feature.INTERIOR_AGREES;
import static io.addrmatch.core.matching.Feature.LEVELS_AGREE;
import static io.addrmatch.core.matching.Feature.LEVELS_MISSING;
import static io.addrmatch.core.matching.Feature.NAME_CONTRADICTED;
import static io.addrmatch.core.matching.Feature.NAME_COVERAGE;
import static io.addrmatch.core.matching.Feature.NAME_LITERAL;
import static io.addrmatch.core.matching.Feature.NAME_NUMBER_CONFLICT;
import static io.addrmatch.core.matching.Feature.NAME_START;
import static io.addrmatch.core.matching.Feature.NAME_WHOLE;
import static io.addrmatch.core.matching.Feature.NUMBER_AGREES;
import static io.addrmatch.core.matching.Feature.NUMBER_CONFLICT;
import static io.addrmatch.core.matching.Feature.NUMBER_ELSEWHERE;
import static io.addrmatch.core.matching.Feature.PLACE_HAS_NUMBER;
import static io.addrmatch.core.matching.Feature.QUERY_HAS_NUMBER;
import static io.addrmatch.core.matching.Feature.QUERY_IN_LETTERS;
import static io.addrmatch.core.matching.Feature.ROAD_AGREES;
import static io.addrmatch.core.matching.Feature.SOUND_ALIKES;
import static io.addrmatch.index.ranking.ContextFeature.CITY_AGREES;
import static io.addrmatch.index.ranking.ContextFeature.CITY_CONFLICT;
import static io.addrmatch.index.ranking.ContextFeature.DISTRICT_AGREES;
import static io.addrmatch.index.ranking.ContextFeature.DISTRICT_CONFLICT;
import static io.addrmatch.index.ranking.ContextFeature.NAMESAKES;
import static io.addrmatch.index.ranking.ContextFeature.ROAD_NEARBY;
import static io.addrmatch.index.ranking.ContextFeature.VILLAGE_CONFLICT;

import io.addrmatch.Status;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.text.Role;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A reason why a candidate is never {@link Status#MATCHED}, however sure the ranker is and whatever the threshold. */
enum Veto {
    OTHER_CITY(true, "the text names another city"),
    NEXT_TO_IT(true, "the text names a spot next to this place"),
    OTHER_NUMBER(true, "the text gives another house number"),
    OTHER_PART(true, "the text has another number or direction in the name"),
    OTHER_DISTRICT(true, "the text names another district"),
    OTHER_VILLAGE(true, "the text names another village"),
    OTHER_ADDRESS(true, "the text does not give this very address"),
    ONLY_DIVISIONS(true, "the text names only a division"),
    OTHER_NAME(false, "the text differs from this name in a part that may matter"),
    OTHER_STREET(false, "the text gives this name, but a street that is not near it"),
    OTHER_AREA(false, "the text gives this name, but another district or village"),
    TWO_ADDRESSES(false, "the text has several addresses, and does not say which one holds"),
    TIE(false, "several places fit, and the text does not say which");

    /** Below this share of the name, a match rests on the address alone. */
    private static final float NAMED = 0.25f;

    /** Below this weight, as a logarithm, the text says nothing of the address: it is about two common characters. */
    private static final float ADDRESSED = 0.5f;

    /** A rival that is as good in all of these cannot be told from a candidate by the text. */
    private static final List<Feature> TELLING = List.of(
            EXPLAINED_WEIGHT,
            NAME_COVERAGE,
            NAME_WHOLE,
            NAME_LITERAL,
            ADDRESS_WHOLE,
            ROAD_AGREES,
            NUMBER_AGREES,
            HOUSE_NUMBER_AGREES,
            INTERIOR_AGREES,
            BUILDING_AGREES,
            LEVELS_AGREE);

    /** Whether it shows that the text means something else. If not, it only leaves a doubt. */
    final boolean rulesOut;

    final String message;

    Veto(boolean rulesOut, String message) {
        this.rulesOut = rulesOut;
        this.message = message;
    }

    static @Nullable Veto to(Ranked candidate, Ranking ranking) {
        if (candidate.has(CITY_CONFLICT)) {
            return OTHER_CITY;
        }
        if (!ranking.request().text().address().rivals().isEmpty()) {
            return TWO_ADDRESSES;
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
        if (namesOnlyDivisions(ranking.request())) {
            return ONLY_DIVISIONS;
        }
        if (candidate.has(VILLAGE_CONFLICT) && ranking.request().isRural()) {
            return OTHER_VILLAGE;
        }
        Veto veto = isNamed(candidate) ? toName(candidate, ranking.request()) : toAddress(candidate);
        return veto == null && (isBareChainName(candidate) || isTied(candidate, ranking)) ? TIE : veto;
    }

    static boolean isNamed(Ranked candidate) {
        return candidate.get(NAME_COVERAGE) >= NAMED;
    }

    /** Returns whether the text and the place both have a house number, and share no road. */
    static boolean isOnOtherStreet(Ranked candidate) {
        return candidate.has(QUERY_HAS_NUMBER)
                && candidate.has(PLACE_HAS_NUMBER)
                && !candidate.has(ROAD_AGREES)
                && !candidate.has(NUMBER_ELSEWHERE);
    }

    private static boolean namesOnlyDivisions(Request request) {
        for (int i = 0; i < request.tokens().size(); i++) {
            if (request.tokens().role(i) != Role.DIVISION && request.tokens().role(i) != Role.CONTACT) {
                return false;
            }
        }
        return true;
    }

    /** At the right house number, a name may well end otherwise in another source, so the ranker weighs that alone. */
    private static @Nullable Veto toName(Ranked candidate, Request request) {
        boolean otherName = candidate.has(NUMBER_AGREES)
                ? candidate.get(NAME_CONTRADICTED) > 1 && !candidate.has(NAME_START)
                : candidate.has(NAME_CONTRADICTED) || candidate.has(BRANCH_CONTRADICTED);
        if (otherName) {
            return OTHER_NAME;
        }
        if (isInOtherArea(candidate, request)) {
            return OTHER_AREA;
        }

        return isOnOtherStreet(candidate) && !candidate.has(ROAD_NEARBY) ? OTHER_STREET : null;
    }

    /** People misjudge borders. So the right house number outweighs a village, or a district that the table covers too. */
    private static boolean isInOtherArea(Ranked candidate, Request request) {
        if (!candidate.has(HOUSE_NUMBER_AGREES)) {
            return candidate.has(DISTRICT_CONFLICT) || candidate.has(VILLAGE_CONFLICT);
        }
        return candidate.has(DISTRICT_CONFLICT)
                && request.mentions().stream().noneMatch(mention -> mention.listed() && !mention.city());
    }

    /** With no name to go by, the query needs the row's house number, or else all of its address. An English street may lack a word. */
    private static @Nullable Veto toAddress(Ranked candidate) {
        boolean atNumber = candidate.has(HOUSE_NUMBER_AGREES)
                || candidate.has(BUILDING_AGREES)
                || (candidate.has(NUMBER_ELSEWHERE) && candidate.has(QUERY_IN_LETTERS));
        boolean whole = candidate.has(ADDRESS_WHOLE)
                && (candidate.has(PLACE_HAS_NUMBER) ? !candidate.has(NUMBER_AGREES) : !candidate.has(QUERY_HAS_NUMBER));
        boolean numbered = candidate.has(QUERY_HAS_NUMBER) || candidate.has(PLACE_HAS_NUMBER);
        if ((numbered && !atNumber && !whole) || candidate.has(ADDRESS_LABEL_CONFLICT)) {
            return OTHER_ADDRESS;
        }
        return candidate.has(DISTRICT_CONFLICT) ? OTHER_DISTRICT : null;
    }

    private static boolean isBareChainName(Ranked candidate) {
        return candidate.has(NAMESAKES)
                && candidate.get(ADDRESS_ONLY_WEIGHT) < ADDRESSED
                && !(candidate.has(ROAD_AGREES) || candidate.has(DISTRICT_AGREES) || candidate.has(CITY_AGREES));
    }

    private static boolean isTied(Ranked candidate, Ranking ranking) {
        for (Ranked rival : ranking.candidates()) {
            if (rival.place() != candidate.place() && isAsGood(rival, candidate)) {
                return true;
            }
        }
        return false;
    }

    /** A site's own row beats its gates and its buildings, and a bare address beats the shops at it. */
    private static boolean isAsGood(Ranked rival, Ranked candidate) {
        for (Feature feature : TELLING) {
            if (rival.get(feature) < candidate.get(feature)) {
                return false;
            }
        }
        boolean gate = rival.get(BRANCH_MISSING) > candidate.get(BRANCH_MISSING) && candidate.has(ROAD_AGREES);
        boolean shop = rival.has(HAS_NAME) && !candidate.has(HAS_NAME);
        boolean part = rival.get(LEVELS_MISSING) > candidate.get(LEVELS_MISSING)
                || rival.get(GATE_MISSING) > candidate.get(GATE_MISSING);
        boolean asLocal = rival.get(DISTRICT_AGREES) >= candidate.get(DISTRICT_AGREES)
                && rival.get(CITY_AGREES) >= candidate.get(CITY_AGREES);
        return asLocal && !gate && !shop && !part && rival.get(SOUND_ALIKES) <= candidate.get(SOUND_ALIKES);
    }
}
