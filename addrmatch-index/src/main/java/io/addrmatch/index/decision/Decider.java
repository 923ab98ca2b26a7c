package io.addrmatch.index.decision;

import static io.addrmatch.index.ranking.Signal.BEHIND_BEST;
import static io.addrmatch.index.ranking.Signal.BESIDE;
import static io.addrmatch.index.ranking.Signal.CITY_CONFLICT;
import static io.addrmatch.index.ranking.Signal.COSINE;
import static io.addrmatch.index.ranking.Signal.DISTRICT_CONFLICT;
import static io.addrmatch.index.ranking.Signal.DOOR_AGREES;
import static io.addrmatch.index.ranking.Signal.EXPLAINED_WEIGHT;
import static io.addrmatch.index.ranking.Signal.HAS_NAME;
import static io.addrmatch.index.ranking.Signal.NAME_CONTRADICTED;
import static io.addrmatch.index.ranking.Signal.NAME_REPLACED_INSIDE;
import static io.addrmatch.index.ranking.Signal.NUMBER_AGREES;
import static io.addrmatch.index.ranking.Signal.NUMBER_CLOSENESS;
import static io.addrmatch.index.ranking.Signal.NUMBER_CONFLICT;
import static io.addrmatch.index.ranking.Signal.QUERY_COVERAGE;
import static io.addrmatch.index.ranking.Signal.ROAD_AGREES;
import static io.addrmatch.index.ranking.Signal.SOUND_ALIKES;

import io.addrmatch.Flag;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Level;
import io.addrmatch.Match;
import io.addrmatch.Status;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Gives a ranking its status, level and confidence. Thread-safe. */
public final class Decider {
    /** A quick ranking this sure is not worth the models' time. */
    private static final double BEYOND_DOUBT = 0.95;

    /** From here on, it is likelier that the place is among the candidates than not. */
    private static final double LISTED = 0.5;

    /** An approximate answer less likely than this to be right at its level is not offered. */
    private static final double WORTH_OFFERING = 0.15;

    /** Among places that are all about as likely to be near, this much picks the nearest house number. */
    private static final double CLOSENESS = 0.2;

    /** In a small town anything is likely to be near, so an answer must also share a road or this much text. */
    private static final double GROUNDED = 0.25;

    /** A candidate this likely to be near, or a list this likely to hold the place, leaves the models nothing to find. */
    private static final double LOCATED = 0.8;

    private static final double LISTED_SURE = 0.9;

    private static final double WORTH_LISTING = 0.01;
    private static final int MOST_ALTERNATIVES = 5;

    private final PlaceIndex index;
    private final double threshold;

    public Decider(PlaceIndex index, double threshold) {
        this.index = index;
        this.threshold = threshold;
    }

    /** Returns whether a ranking is a match so sure that more evidence would not change it. */
    public boolean isSettled(Ranking ranking) {
        if (ranking.candidates().isEmpty()) {
            return false;
        }
        Ranked first = ranking.candidates().get(0);
        return first.same() >= Math.max(BEYOND_DOUBT, threshold) && Objection.to(first.candidate(), ranking) == null;
    }

    /** Returns whether the text's whereabouts are known, so that the models, which only say where to look, would add nothing. */
    public boolean isLocated(Ranking ranking) {
        for (Ranked ranked : ranking.candidates()) {
            if (ranked.near() >= LOCATED) {
                return true;
            }
        }
        return ranking.listed() >= LISTED_SURE;
    }

    /** Offers the likeliest candidate or, if the place seems not to be in the table, the one likeliest to be near. */
    public GeocodeResult decide(Ranking ranking) throws IOException {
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
        Candidate candidate = ranked.candidate();
        double door = candidate.get(NUMBER_CLOSENESS) + (candidate.get(NUMBER_AGREES) + candidate.get(DOOR_AGREES)) / 2;
        return (ranked.near() + ranked.same() + CLOSENESS * door) * Math.sqrt(request.proximity(candidate.location()));
    }

    /** Offers the candidate with the highest cosine. The ranker only says how far to trust it. */
    public GeocodeResult decideByCosine(Ranking ranking) throws IOException {
        return ranking.candidates().isEmpty()
                ? nothingFits()
                : judge(
                        Collections.max(
                                ranking.candidates(),
                                Comparator.comparingDouble(
                                        ranked -> ranked.candidate().get(COSINE))),
                        ranking);
    }

    private GeocodeResult judge(Ranked best, Ranking ranking) throws IOException {
        Objection objection = Objection.to(best.candidate(), ranking);
        if (objection == Objection.OTHER_CITY) {
            return GeocodeResult.empty(Status.NO_MATCH, objection.message);
        }
        if (objection != null) {
            double confidence = objection == Objection.OTHER_NAME ? Math.min(LISTED, best.same()) : best.same();
            return objection.rulesOut || ranking.listed() < LISTED
                    ? approximate(best, ranking, objection.message)
                    : result(Status.AMBIGUOUS, Level.PLACE, best, confidence, ranking, objection.message);
        }
        if (best.same() >= threshold) {
            boolean addressOnly = best.candidate().has(HAS_NAME) && !Objection.isNamed(best.candidate());
            return result(Status.MATCHED, addressOnly ? Level.ADDRESS : Level.PLACE, best, best.same(), ranking, "");
        }
        if (ranking.listed() >= LISTED) {
            String message = ranking.listed() - best.same() > 1 - ranking.listed()
                    ? "several places fit"
                    : "this place fits best, but not surely";
            return result(Status.AMBIGUOUS, Level.PLACE, best, best.same(), ranking, message);
        }
        return approximate(best, ranking, "the place that the text names seems not to be in the table");
    }

    private GeocodeResult approximate(Ranked best, Ranking ranking, String message) throws IOException {
        Candidate candidate = best.candidate();
        Level level = Level.VICINITY;
        if (!candidate.has(BESIDE) && candidate.has(ROAD_AGREES)) {
            level = candidate.has(NUMBER_AGREES) && !candidate.has(NUMBER_CONFLICT) ? Level.ADDRESS : Level.ROAD;
        }
        double confidence = level == Level.ROAD ? best.onRoad() : best.near();
        boolean grounded = candidate.has(ROAD_AGREES)
                || (candidate.get(QUERY_COVERAGE) >= GROUNDED && candidate.get(EXPLAINED_WEIGHT) >= 1);
        return confidence < WORTH_OFFERING || !grounded
                ? nothingFits()
                : result(Status.APPROXIMATE, level, best, confidence, ranking, message);
    }

    private GeocodeResult result(
            Status status, Level level, Ranked best, double confidence, Ranking ranking, String message)
            throws IOException {
        List<Match> alternatives = new ArrayList<>();
        for (Ranked other : ranking.candidates()) {
            boolean worthIt = other.same() >= WORTH_LISTING
                    || (status == Status.AMBIGUOUS && other.candidate().get(BEHIND_BEST) == 0);
            if (worthIt
                    && other.candidate().place() != best.candidate().place()
                    && alternatives.size() < MOST_ALTERNATIVES) {
                alternatives.add(match(other.candidate(), other.same()));
            }
        }
        Match match = match(best.candidate(), confidence);
        return new GeocodeResult(
                status, Optional.of(match), Optional.of(level), flags(best.candidate()), alternatives, message);
    }

    private Match match(Candidate candidate, double confidence) throws IOException {
        return new Match(index.place(candidate.place()), confidence, candidate.evidence());
    }

    private static Set<Flag> flags(Candidate candidate) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        if (candidate.has(SOUND_ALIKES) || (candidate.has(NAME_REPLACED_INSIDE) && !candidate.has(NAME_CONTRADICTED))) {
            flags.add(Flag.CORRECTED);
        }
        if (candidate.has(NUMBER_CONFLICT)
                || candidate.has(DISTRICT_CONFLICT)
                || candidate.has(CITY_CONFLICT)
                || Objection.isOnOtherStreet(candidate)) {
            flags.add(Flag.CONFLICT);
        }
        return flags;
    }

    private static GeocodeResult nothingFits() {
        return GeocodeResult.empty(Status.NO_MATCH, "no place in the table fits the text");
    }
}
