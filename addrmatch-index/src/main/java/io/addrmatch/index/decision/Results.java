package io.addrmatch.index.decision;

import static io.addrmatch.core.matching.Feature.LEVELS_AGREE;
import static io.addrmatch.core.matching.Feature.NAME_CONTRADICTED;
import static io.addrmatch.core.matching.Feature.NAME_REPLACED_INSIDE;
import static io.addrmatch.core.matching.Feature.NUMBER_CONFLICT;
import static io.addrmatch.core.matching.Feature.SOUND_ALIKES;
import static io.addrmatch.index.ranking.ContextFeature.BEHIND_BEST;
import static io.addrmatch.index.ranking.ContextFeature.CITY_CONFLICT;
import static io.addrmatch.index.ranking.ContextFeature.DISTRICT_CONFLICT;
import static io.addrmatch.index.ranking.ContextFeature.VILLAGE_CONFLICT;

import io.addrmatch.Flag;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.Match;
import io.addrmatch.Status;
import io.addrmatch.index.locating.Fix;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;

/** Writes a verdict out as a result, with the rows of its places. Thread-safe. */
public final class Results {
    static final double WORTH_LISTING = 0.01;
    private static final int MOST_ALTERNATIVES = 5;

    private final PlaceIndex places;

    public Results(PlaceIndex places) {
        this.places = places;
    }

    /** Takes where the text is, if the table has coordinates. */
    public GeocodeResult of(Verdict verdict, Ranking ranking, Optional<Fix> fix) throws IOException {
        Ranked best = verdict.best();
        if (best == null) {
            return GeocodeResult.empty(verdict.status(), verdict.message());
        }
        List<Match> alternatives = new ArrayList<>();
        for (Ranked other : ranking.candidates()) {
            boolean worthIt = other.same() >= WORTH_LISTING
                    || (verdict.status() != Status.MATCHED && other.get(BEHIND_BEST) == 0);
            if (worthIt && other.place() != best.place() && alternatives.size() < MOST_ALTERNATIVES) {
                alternatives.add(match(other, other.same()));
            }
        }
        boolean byDistance = verdict.level() == Level.VICINITY && fix.isPresent();
        Match match = match(best, byDistance ? fix.get().near() : verdict.confidence());
        Optional<Location> point = fix.map(Fix::point);
        Set<Flag> flags = flags(best);
        if (!point.equals(match.place().point())) {
            flags.add(Flag.ESTIMATED);
        }
        return new GeocodeResult(
                verdict.status(),
                Optional.of(match),
                Optional.ofNullable(verdict.level()),
                flags,
                alternatives,
                verdict.message(),
                point,
                fix.isPresent() ? OptionalDouble.of(fix.get().radius()) : OptionalDouble.empty());
    }

    private Match match(Ranked candidate, double confidence) throws IOException {
        return new Match(places.place(candidate.place()), confidence, candidate.evidence());
    }

    private static Set<Flag> flags(Ranked candidate) {
        Set<Flag> flags = EnumSet.noneOf(Flag.class);
        // The dashes of 11-1-803 replace 栋 and 单元, and are no typos.
        boolean mistyped = candidate.has(NAME_REPLACED_INSIDE)
                && !candidate.has(NAME_CONTRADICTED)
                && !candidate.has(LEVELS_AGREE);
        if (candidate.has(SOUND_ALIKES) || mistyped) {
            flags.add(Flag.CORRECTED);
        }
        if (candidate.has(NUMBER_CONFLICT)
                || candidate.has(DISTRICT_CONFLICT)
                || candidate.has(VILLAGE_CONFLICT)
                || candidate.has(CITY_CONFLICT)
                || Veto.isOnOtherStreet(candidate)) {
            flags.add(Flag.CONFLICT);
        }
        return flags;
    }
}
