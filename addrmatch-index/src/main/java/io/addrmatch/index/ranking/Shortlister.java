package io.addrmatch.index.ranking;

import io.addrmatch.core.matching.AddressMatcher;
import io.addrmatch.core.matching.Comparison;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.store.PlaceIndex;
import io.addrmatch.index.store.PlaceProfile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;

/** Compares retrieved places with a query, and measures each in the context of the table and the others. Thread-safe. */
public final class Shortlister {
    private static final int MOST_NAMESAKES = 50;

    private final PlaceIndex index;
    private final DivisionFeatures divisions;

    public Shortlister(PlaceIndex index) {
        this.index = index;
        this.divisions = new DivisionFeatures(index);
    }

    /** Returns a shortlist's candidates with some more places, in the order of their numbers. */
    public List<Candidate> extend(Shortlist shortlist, int[]... retrieved) throws IOException {
        int[] places = newPlaces(shortlist.candidates(), retrieved);
        List<PlaceProfile> profiles = index.profiles(places);
        AddressMatcher matcher = new AddressMatcher(
                shortlist.request().text(), shortlist.request().romanised());
        List<Candidate> candidates = new ArrayList<>(shortlist.candidates());
        for (int i = 0; i < places.length; i++) {
            PlaceProfile profile = profiles.get(i);
            candidates.add(new Candidate(places[i], profile, compare(matcher, profile)));
        }
        candidates.sort(Comparator.comparingInt(Candidate::place));
        return candidates;
    }

    /** Compares under whichever of a place's names the query has best. */
    private static Comparison compare(AddressMatcher matcher, PlaceProfile profile) {
        Comparison best = matcher.compare(profile.text());
        for (Profile alias : profile.aliases()) {
            Comparison other = matcher.compare(alias);
            best = fit(other) > fit(best) ? other : best;
        }
        return best;
    }

    private static float fit(Comparison comparison) {
        return comparison.explainedWeight() + comparison.get(Feature.NAME_COVERAGE);
    }

    public Shortlist measure(Request request, List<Candidate> candidates, ModelEvidence models) {
        RivalFeatures rivals = new RivalFeatures(request.text(), candidates, index.columns());
        List<FeatureVector<ContextFeature>> contexts = new ArrayList<>(candidates.size());
        for (int i = 0; i < candidates.size(); i++) {
            Candidate candidate = candidates.get(i);
            FeatureVector.Builder<ContextFeature> features = new FeatureVector.Builder<>(ContextFeature.COUNT);
            features.set(ContextFeature.QUERY_ROMANISED, request.romanised());
            features.setAmount(ContextFeature.NAMESAKES, namesakes(request, candidate, candidates));
            divisions.addTo(features, request, candidate);
            rivals.addTo(features, i);
            models.addTo(features, i, candidate);
            contexts.add(features.build());
        }
        return new Shortlist(request, candidates, contexts, models.region(), index.columns());
    }

    /** The count for the whole table takes in places that an area filter has ruled out. */
    private static int namesakes(Request request, Candidate candidate, List<Candidate> candidates) {
        int namesakes = candidate.profile().namesakes();
        if (namesakes == 0) {
            return 0;
        }
        int name = candidate.profile().text().nameKey();
        if (request.query().area() == null) {
            return Math.min(namesakes - (request.hiddenNameKey().equals(OptionalInt.of(name)) ? 1 : 0), MOST_NAMESAKES);
        }
        return (int) candidates.stream()
                        .filter(other -> other.profile().text().nameKey() == name)
                        .count()
                - 1;
    }

    /** Returns, in ascending order, the retrieved places that are not candidates yet. */
    private static int[] newPlaces(List<Candidate> known, int[][] retrieved) {
        int[] places = new int[0];
        for (int[] more : retrieved) {
            places = Arrays.copyOf(places, places.length + more.length);
            System.arraycopy(more, 0, places, places.length - more.length, more.length);
        }
        Arrays.sort(places);
        int count = 0;
        int next = 0;
        for (int place : places) {
            while (next < known.size() && known.get(next).place() < place) {
                next++;
            }
            boolean isKnown = next < known.size() && known.get(next).place() == place;
            if (!isKnown && (count == 0 || places[count - 1] != place)) {
                places[count++] = place;
            }
        }
        return Arrays.copyOf(places, count);
    }
}
