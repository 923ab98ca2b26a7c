package io.addrmatch.index.ranking;

import static io.addrmatch.index.ranking.ContextFeature.BEHIND_BEST;
import static io.addrmatch.index.ranking.ContextFeature.EQUAL_RIVALS;
import static io.addrmatch.index.ranking.ContextFeature.FINER_RIVAL;
import static io.addrmatch.index.ranking.ContextFeature.NAME_BEHIND_BEST;
import static io.addrmatch.index.ranking.ContextFeature.NAME_SHARERS;
import static io.addrmatch.index.ranking.ContextFeature.NEIGHBOURHOOD_COVERAGE;
import static io.addrmatch.index.ranking.ContextFeature.NEIGHBOURS;
import static io.addrmatch.index.ranking.ContextFeature.NEIGHBOUR_SUPPORT;
import static io.addrmatch.index.ranking.ContextFeature.NUMBER_SUPPORT;
import static io.addrmatch.index.ranking.ContextFeature.ONLY_A_RIVALS_NAME;
import static io.addrmatch.index.ranking.ContextFeature.ONLY_ITS_NAME;
import static io.addrmatch.index.ranking.ContextFeature.RIVALS_AT_NUMBER;
import static io.addrmatch.index.ranking.ContextFeature.ROAD_NEARBY;
import static io.addrmatch.index.ranking.ContextFeature.STREET_SUPPORT;
import static io.addrmatch.index.ranking.ContextFeature.UNEXPLAINED_SHOP;
import static io.addrmatch.index.ranking.ContextFeature.WHOLE_NAME_RIVAL;

import io.addrmatch.core.matching.Comparison;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.core.reading.AnalysedAddress;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.store.PlaceColumns;
import java.util.List;
import java.util.function.IntPredicate;

/** Measures each of a query's candidates against the others: how far it is behind, and whether its neighbours agree with it. */
final class RivalFeatures {
    private static final double CLOSE_METRES = 250;
    private static final double WALK_METRES = 600;

    /** Less than any one token weighs. */
    private static final float TIE = 0.02f;

    private static final float HALF = 0.5f;

    private final Tokens query;
    private final List<Candidate> candidates;
    private final PlaceColumns columns;
    private final float best;
    private final float[] votes;

    /** A bit for each of the query's tokens that say which place it means, and for those of them in a shop's name. */
    private final long telling;

    private final long shops;

    /** How many of the query's tokens may be a name's, and whether they are some candidate's. */
    private final int nameLength;

    private final boolean onlyAName;

    RivalFeatures(AnalysedAddress text, List<Candidate> candidates, PlaceColumns columns) {
        this.query = text.tokens();
        telling = tokensWhere(i -> query.role(i) == Role.PLAIN || query.role(i) == Role.LANDMARK);
        shops = tokensWhere(i -> {
            Span span = text.address().spanAt(i);
            return query.role(i) == Role.PLAIN && span != null && span.kind() == SpanKind.POI;
        });
        this.columns = columns;
        this.candidates = candidates;
        nameLength = Long.bitCount(tokensWhere(i -> query.role(i) != Role.RELATION && query.role(i) != Role.CONTACT));
        float most = 0;
        boolean named = false;
        for (Candidate candidate : candidates) {
            most = Math.max(most, candidate.comparison().explainedWeight());
            named |= isOnlyTheNameOf(candidate);
        }
        best = most;
        onlyAName = named;
        votes = new float[candidates.size()];
        for (int i = 0; i < votes.length; i++) {
            votes[i] = (float) Math.exp(candidates.get(i).comparison().explainedWeight() - best);
        }
    }

    void addTo(FeatureVector.Builder<ContextFeature> features, int self) {

        float explained = candidates.get(self).comparison().explainedWeight();

        long together = 0;
        boolean roadNearby = false;
        int equals = 0;
        boolean finer = false;
        Comparison own = candidates.get(self).comparison();
        float closeVotes = 0;
        float allVotes = 0;
        float closeAtNumber = 0;
        float allAtNumber = 0;
        float closeOnStreet = 0;
        float allOnStreet = 0;
        for (int i = 0; i < votes.length; i++) {
            Comparison other = candidates.get(i).comparison();
            double squared = squaredMetres(candidates.get(self), candidates.get(i));
            boolean close = squared <= CLOSE_METRES * CLOSE_METRES;
            roadNearby |= other.has(Feature.ROAD_AGREES) && squared <= WALK_METRES * WALK_METRES;
            together |= close ? other.explainedTokens() : 0;
            allAtNumber += other.get(Feature.NUMBER_AGREES);
            closeAtNumber += close ? other.get(Feature.NUMBER_AGREES) : 0;
            allOnStreet += other.get(Feature.NUMBER_CLOSENESS);
            closeOnStreet += close ? other.get(Feature.NUMBER_CLOSENESS) : 0;
            if (i != self) {
                equals += other.explainedWeight() >= explained - TIE ? 1 : 0;
                finer |= other.has(Feature.BUILDING_AGREES)
                        && other.get(Feature.LAST_NAME_COVERAGE)
                                >= Math.max(HALF, own.get(Feature.LAST_NAME_COVERAGE) - HALF / 2);
                allVotes += votes[i];
                closeVotes += close ? votes[i] : 0;
            }
        }
        features.setAmount(BEHIND_BEST, best - explained);
        features.set(FINER_RIVAL, finer && !own.has(Feature.BUILDING_AGREES));
        features.set(ROAD_NEARBY, roadNearby);
        features.setAmount(EQUAL_RIVALS, equals);
        features.setAmount(NEIGHBOURS, closeVotes);
        features.set(NEIGHBOUR_SUPPORT, closeVotes / (allVotes + 0.05f));
        features.set(NUMBER_SUPPORT, closeAtNumber / (allAtNumber + 0.5f));
        features.set(STREET_SUPPORT, closeOnStreet / (allOnStreet + 0.5f));
        features.set(NEIGHBOURHOOD_COVERAGE, share(together));
        features.setAmount(RIVALS_AT_NUMBER, allAtNumber - own.get(Feature.NUMBER_AGREES));
        features.setAmount(UNEXPLAINED_SHOP, weight(shops & ~own.explainedTokens()));
        addNames(features, own);
        boolean onlyItsName = isOnlyTheNameOf(candidates.get(self));
        features.set(ONLY_ITS_NAME, onlyItsName);
        features.set(ONLY_A_RIVALS_NAME, onlyAName && !onlyItsName);
    }

    private boolean isOnlyTheNameOf(Candidate candidate) {
        Profile row = candidate.profile().text();
        Comparison pair = candidate.comparison();
        return row.name().size() + row.branch().size() == nameLength
                && pair.has(Feature.NAME_LITERAL)
                && !pair.has(Feature.BRANCH_MISSING)
                && !pair.has(Feature.SOUND_ALIKES);
    }

    private void addNames(FeatureVector.Builder<ContextFeature> features, Comparison own) {
        float weight = own.get(Feature.NAME_WEIGHT);
        float most = weight;
        int sharers = 0;
        boolean whole = false;
        for (Candidate candidate : candidates) {
            Comparison other = candidate.comparison();
            if (other != own && other.get(Feature.NAME_WEIGHT) > Math.max(0, weight - TIE)) {
                most = Math.max(most, other.get(Feature.NAME_WEIGHT));
                sharers++;
                whole |= other.has(Feature.NAME_WHOLE);
            }
        }
        features.setAmount(NAME_SHARERS, sharers);
        features.set(NAME_BEHIND_BEST, most - weight);
        features.set(WHOLE_NAME_RIVAL, whole && !own.has(Feature.NAME_WHOLE));
    }

    /** Without coordinates, two places are together if they share a site, and else far apart. */
    private double squaredMetres(Candidate a, Candidate b) {
        return columns.hasPoints()
                ? columns.squaredMetres(a.place(), b.place())
                : a.profile().text().sharesSiteWith(b.profile().text()) ? 0 : Double.POSITIVE_INFINITY;
    }

    private float share(long tokens) {
        return telling == 0 ? 0 : weight(tokens & telling) / weight(telling);
    }

    private float weight(long tokens) {
        float weight = 0;
        for (long left = tokens; left != 0; left &= left - 1) {
            weight += query.weight(Long.numberOfTrailingZeros(left));
        }
        return weight;
    }

    private long tokensWhere(IntPredicate wanted) {
        long tokens = 0;
        for (int i = 0; i < Math.min(query.size(), Long.SIZE); i++) {
            tokens |= wanted.test(i) ? 1L << i : 0;
        }
        return tokens;
    }
}
