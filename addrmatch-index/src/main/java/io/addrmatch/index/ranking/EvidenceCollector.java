package io.addrmatch.index.ranking;

import static io.addrmatch.index.ranking.Signal.COSINE;
import static io.addrmatch.index.ranking.Signal.COSINE_BEHIND_BEST;
import static io.addrmatch.index.ranking.Signal.IN_REGION;
import static io.addrmatch.index.ranking.Signal.REGION_PROBABILITY;

import io.addrmatch.core.text.Aligner;
import io.addrmatch.index.query.Mention;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.region.Region;
import io.addrmatch.index.region.RegionFinder;
import io.addrmatch.index.store.Divisions;
import io.addrmatch.index.store.PlaceIndex;
import io.addrmatch.index.store.PlaceProfile;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Gathers the evidence on retrieved places. Thread-safe. */
public final class EvidenceCollector {
    private static final double CITY_METRES = 150_000;

    private final PlaceIndex index;
    private final int homeCity;

    public EvidenceCollector(PlaceIndex index) {
        this.index = index;
        this.homeCity = Divisions.key(Divisions.stem(index.divisions().homeCity()));
    }

    /** Returns a shortlist with more places. It takes over the candidates of the one given. */
    public Shortlist extend(Shortlist shortlist, int[]... retrieved) throws IOException {
        Request request = shortlist.request();
        int[] places = newPlaces(shortlist.candidates(), retrieved);
        List<PlaceProfile> profiles = index.profiles(places);
        Aligner aligner = new Aligner(request.tokens());
        List<Candidate> candidates = new ArrayList<>(shortlist.candidates());
        for (int i = 0; i < places.length; i++) {
            candidates.add(examine(request, aligner, places[i], profiles.get(i)));
        }
        candidates.sort(Comparator.comparingInt(Candidate::place));
        RivalEvidence.of(request, candidates);
        return new Shortlist(request, candidates);
    }

    public void addCosines(Shortlist shortlist, float[] vector) throws IOException {
        PlaceIndex.Cosines cosines = index.cosines(vector);
        float best = -1;
        for (Candidate candidate : shortlist.candidates()) {
            candidate.set(COSINE, cosines.of(candidate.place()));
            best = Math.max(best, candidate.get(COSINE));
        }
        for (Candidate candidate : shortlist.candidates()) {
            candidate.set(COSINE_BEHIND_BEST, best - candidate.get(COSINE));
        }
    }

    public void addRegion(Shortlist shortlist, Region region, RegionFinder regions) {
        for (Candidate candidate : shortlist.candidates()) {
            candidate.set(REGION_PROBABILITY, regions.probability(region, candidate.place()));
            candidate.set(IN_REGION, region.contains(candidate.place()));
        }
    }

    private Candidate examine(Request request, Aligner aligner, int place, PlaceProfile profile) {
        Candidate candidate = new Candidate(place, index.columns().location(place), profile);
        Comparison comparison = new Comparison(request.text(), aligner, profile);
        TextEvidence.ofQuery(request, comparison, candidate);
        TextEvidence.ofName(comparison, candidate);
        TextEvidence.ofAddress(comparison, candidate);
        AddressEvidence.ofDoors(request, comparison, candidate);
        AddressEvidence.ofInterior(comparison, candidate);
        AddressEvidence.ofLandmarks(request, comparison, candidate);
        AddressEvidence.ofDivisions(
                request, comparison, index.columns().district(place), homeCity(request, candidate), candidate);
        return candidate;
    }

    /** A place far from the rest of the table is not in their city. */
    private int homeCity(Request request, Candidate candidate) {
        for (Mention mention : request.mentions()) {
            if (mention.city()) {
                return candidate.location().metresTo(index.columns().middle()) > CITY_METRES
                        ? Divisions.NONE
                        : homeCity;
            }
        }
        return homeCity;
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
