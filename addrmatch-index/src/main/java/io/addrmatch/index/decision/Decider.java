package io.addrmatch.index.decision;

import static io.addrmatch.core.matching.Feature.BESIDE;
import static io.addrmatch.core.matching.Feature.EXPLAINED_WEIGHT;
import static io.addrmatch.core.matching.Feature.HAS_NAME;
import static io.addrmatch.core.matching.Feature.HOUSE_NUMBER_AGREES;
import static io.addrmatch.core.matching.Feature.NAME_COVERAGE;
import static io.addrmatch.core.matching.Feature.NAME_LITERAL;
import static io.addrmatch.core.matching.Feature.NUMBER_AGREES;
import static io.addrmatch.core.matching.Feature.NUMBER_CLOSENESS;
import static io.addrmatch.core.matching.Feature.NUMBER_CONFLICT;
import static io.addrmatch.core.matching.Feature.QUERY_COVERAGE;
import static io.addrmatch.core.matching.Feature.QUERY_WHOLE;
import static io.addrmatch.core.matching.Feature.ROAD_AGREES;
import static io.addrmatch.core.matching.Feature.SOUND_ALIKES;
import static io.addrmatch.core.matching.Feature.STREET_AGREES;
import static io.addrmatch.index.ranking.ContextFeature.BEHIND_BEST;
import static io.addrmatch.index.ranking.ContextFeature.COSINE;
import static io.addrmatch.index.ranking.ContextFeature.UNEXPLAINED_SHOP;

import io.addrmatch.Level;
import io.addrmatch.Status;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Depth;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import java.util.Collections;
import java.util.Comparator;

/** Gives a ranking its status, level and confidence. Thread-safe. */
public final class Decider {
    /** A quick ranking this sure is not worth a wider search. */
    private static final double BEYOND_DOUBT = 0.95;

    /** From here on, it is likelier that the place is among the candidates than not. */
    private static final double LISTED = 0.5;

    /** An approximate answer less likely than this to be right at its level is not offered. */
    private static final double WORTH_OFFERING = 0.15;

    /** A row is offered all the same if the text has this much of its name. */
    private static final double MOST_OF_A_NAME = 0.7;

    /** Among places that are all about as likely to be near, this much picks the nearest house number. */
    private static final double CLOSENESS = 0.2;

    /** Among those, this much picks the row that explains the most of the text: another building of the estate, and not the shop beside it. */
    private static final double EXPLAINS = 0.3;

    /** A row that may be the very place is of more use than one that is surely next to it. */
    private static final double SAME_WEIGHT = 8;

    /** In a small town anything is likely to be near, so an answer must also share a road, its whole name or this much text. */
    private static final double GROUNDED = 0.25;

    /** A candidate this likely to be near, or a list this likely to hold the place, leaves the models nothing to find. */
    private static final double LOCATED = 0.8;

    private static final double LISTED_SURE = 0.9;

    private static final String UNLISTED = "the place that the text names seems not to be in the table";

    private final double threshold;

    public Decider(double threshold) {
        this.threshold = threshold;
    }

    /** Returns whether a search that has gone to some depth may end there. */
    public boolean isEnough(Depth depth, Ranking ranking) {
        return switch (depth) {
            case QUICK -> isSettled(ranking) || (ranking.request().isBareAddress() && isOnItsStreet(ranking));
            case WIDE -> hasALead(ranking);
            case THOROUGH -> true;
        };
    }

    /** Returns whether a ranking is a match so sure that more evidence would not change it. */
    private boolean isSettled(Ranking ranking) {
        if (ranking.candidates().isEmpty()) {
            return false;
        }
        Ranked first = ranking.candidates().get(0);
        return first.same() >= Math.max(BEYOND_DOUBT, threshold) && Veto.to(first, ranking) == null;
    }

    /** Returns whether a candidate is on the text's street. A wider search would only find others that are not. */
    private static boolean isOnItsStreet(Ranking ranking) {
        for (Ranked ranked : ranking.candidates()) {
            if (ranked.get(STREET_AGREES) == 1 && !ranked.has(SOUND_ALIKES) && ranked.near() >= LISTED) {
                return true;
            }
        }
        return false;
    }

    /** Returns whether the words have found something. The models only say where to look, and are asked where words run out. */
    private static boolean hasALead(Ranking ranking) {
        for (Ranked ranked : ranking.candidates()) {
            if (ranked.near() >= LOCATED || ranked.has(ROAD_AGREES) || ranked.get(QUERY_COVERAGE) >= GROUNDED) {
                return true;
            }
        }
        return ranking.listed() >= LISTED_SURE;
    }

    /** Offers the likeliest candidate or, if the place seems not to be in the table, the one likeliest to be near. */
    public Verdict decide(Ranking ranking) {
        if (ranking.candidates().isEmpty()) {
            return nothingFits();
        }
        Ranked first = ranking.candidates().get(0);
        if (ranking.listed() >= LISTED || first.same() >= threshold) {
            return judge(first, ranking);
        }
        return judge(
                Collections.max(
                        ranking.candidates(),
                        Comparator.comparingDouble(ranked -> nearness(ranked, ranking.request()))),
                ranking);
    }

    private static double nearness(Ranked ranked, Request request) {
        double closeness =
                ranked.get(NUMBER_CLOSENESS) + (ranked.get(NUMBER_AGREES) + ranked.get(HOUSE_NUMBER_AGREES)) / 2;
        // What a text is next to is the row of that name, and not another whose address has it.
        double landmark = ranked.get(BESIDE) * ranked.get(NAME_COVERAGE);
        return (ranked.near()
                        + landmark
                        + SAME_WEIGHT * ranked.same()
                        + CLOSENESS * closeness
                        + EXPLAINS / (1 + ranked.get(BEHIND_BEST)))
                * Math.sqrt(request.proximity(ranked.place()));
    }

    /** Offers the candidate with the highest cosine. The ranker only says how far to trust it. */
    public Verdict decideByCosine(Ranking ranking) {
        return ranking.candidates().isEmpty()
                ? nothingFits()
                : judge(
                        Collections.max(ranking.candidates(), Comparator.comparingDouble(ranked -> ranked.get(COSINE))),
                        ranking);
    }

    private Verdict judge(Ranked best, Ranking ranking) {
        Veto veto = Veto.to(best, ranking);
        if (veto == Veto.OTHER_CITY || veto == Veto.ONLY_DIVISIONS) {
            return Verdict.nothing(veto.message);
        }
        if (veto != null) {
            double confidence = veto == Veto.OTHER_NAME || veto == Veto.OTHER_AREA || veto == Veto.TWO_ADDRESSES
                    ? Math.min(LISTED, best.same())
                    : best.same();
            // A chain's bare name is in the table, however the ranker spreads its probability over the branches.
            boolean listed = ranking.listed() >= LISTED || (veto == Veto.TIE && isOnlyItsName(best));
            return veto.rulesOut || !listed
                    ? approximate(best, veto == Veto.TIE ? UNLISTED : veto.message)
                    : new Verdict(Status.AMBIGUOUS, Level.PLACE, best, confidence, veto.message);
        }
        if (best.same() >= threshold) {
            boolean addressOnly = best.has(HAS_NAME) && !Veto.isNamed(best);
            return new Verdict(Status.MATCHED, addressOnly ? Level.ADDRESS : Level.PLACE, best, best.same(), "");
        }
        if (ranking.listed() >= LISTED && !isAnotherShopAtItsDoor(best)) {
            String message = ranking.listed() - best.same() > 1 - ranking.listed()
                    ? "several places fit"
                    : "this place fits best, but not surely";
            return new Verdict(Status.AMBIGUOUS, Level.PLACE, best, best.same(), message);
        }
        return approximate(best, UNLISTED);
    }

    /** A doubtful place is no more than a neighbour if the text has its house number, and the name of a shop that shares nothing with it. */
    private static boolean isAnotherShopAtItsDoor(Ranked best) {
        return best.has(HOUSE_NUMBER_AGREES)
                && best.has(UNEXPLAINED_SHOP)
                && best.has(HAS_NAME)
                && !best.has(NAME_COVERAGE);
    }

    private static Verdict approximate(Ranked best, String message) {
        Level level = Level.VICINITY;
        if (!best.has(BESIDE) && best.has(ROAD_AGREES)) {
            level = best.has(NUMBER_AGREES) && !best.has(NUMBER_CONFLICT) ? Level.ADDRESS : Level.ROAD;
        }
        double confidence = level == Level.ROAD ? best.onRoad() : best.near();
        boolean grounded = best.has(ROAD_AGREES)
                || isOnlyItsName(best)
                || (best.get(QUERY_COVERAGE) >= GROUNDED && best.get(EXPLAINED_WEIGHT) >= 1);
        boolean named = best.get(NAME_COVERAGE) >= MOST_OF_A_NAME && best.same() >= Results.WORTH_LISTING;
        return (confidence < WORTH_OFFERING && !named) || !grounded
                ? nothingFits()
                : new Verdict(Status.APPROXIMATE, level, best, confidence, message);
    }

    private static boolean isOnlyItsName(Ranked candidate) {
        return candidate.has(NAME_LITERAL) && candidate.has(QUERY_WHOLE);
    }

    private static Verdict nothingFits() {
        return Verdict.nothing("no place in the table fits the text");
    }
}
