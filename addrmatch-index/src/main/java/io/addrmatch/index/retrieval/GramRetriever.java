package io.addrmatch.index.retrieval;

import io.addrmatch.core.ranking.TopK;
import io.addrmatch.core.reading.HouseNumber;
import io.addrmatch.core.reading.HouseNumberSpan;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.GramSearch;
import io.addrmatch.core.retrieval.GramSearch.Effort;
import io.addrmatch.core.retrieval.Grams;
import io.addrmatch.index.query.NamedBuilding;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.store.PlaceColumns;
import io.addrmatch.index.store.PlaceIndex;
import java.util.Arrays;

/** Finds places by n-grams and by house number. Thread-safe. */
public final class GramRetriever {
    public static final Effort QUICK = new Effort(600, 0.7f);
    public static final Effort THOROUGH = new Effort(6000, 0.45f);

    private static final float DISTRICT_BONUS = 1.15f;
    private static final float BIAS_BONUS = 1.5f;
    private static final int FARTHEST_NUMBER = 60;
    private static final int MOST_IN_BUILDING = 3;

    /** No more rows of an estate are looked through, since one so large has its buildings among the n-grams' finds anyway. */
    private static final int LARGEST_ESTATE = 300;

    /** Keeps to the area, and lets the district and the bias choose among a chain's many branches. */
    private record Locality(Request request, PlaceColumns columns) implements GramSearch.Preference {
        @Override
        public float of(int place) {
            if (!request.allowed().test(place)) {
                return 0;
            }
            float district = request.names(columns.district(place)) ? DISTRICT_BONUS : 1;
            return request.query().bias() == null
                    ? district
                    : district * (float) (1 + (BIAS_BONUS - 1) * Math.sqrt(request.proximity(place)));
        }

        @Override
        public float most() {
            return DISTRICT_BONUS * (request.query().bias() == null ? 1 : BIAS_BONUS);
        }
    }

    private final PlaceColumns columns;
    private final GramIndex grams;
    private final GramSearch search;

    public GramRetriever(PlaceIndex index) {
        this.columns = index.columns();
        this.grams = index.grams();
        this.search = new GramSearch(grams, index.size());
    }

    /** Returns at most {@code k} places, best first. */
    public int[] retrieve(Request request, int k, Effort effort) {
        return search.search(request.text(), k, effort, new Locality(request, columns));
    }

    /** Returns the places at the house number of a {@linkplain Request#isBareAddress bare address}. Of more than {@code k}, it returns those with its sub-number too, or none if they are still too many. */
    public int[] atHouseNumber(Request request, int k) {
        HouseNumber house = request.text().houseNumbers().get(0).houseNumber();
        int entry = grams.find(Grams.houseNumber(house.streetKey(), house.number()));
        if (grams.frequency(entry) > k) {
            entry = grams.find(Grams.wholeHouseNumber(house));
        }
        int[] places = new int[grams.frequency(entry) <= k ? grams.frequency(entry) : 0];
        int count = 0;
        for (int n = 0; n < places.length; n++) {
            places[count] = grams.document(entry, n);
            count += request.allowed().test(places[count]) ? 1 : 0;
        }
        return Arrays.copyOf(places, count);
    }

    /** Returns the few places that have the query's building, and the end of its estate's name. */
    public int[] inNamedBuilding(Request request) {
        NamedBuilding wanted = request.building().orElse(null);
        if (wanted == null || wanted.stemEnd() - wanted.estate().from() < 2) {
            return new int[0];
        }
        int numbered = grams.find(Grams.building(wanted.value()));
        int last = grams.find(Grams.pair(request.tokens(), wanted.stemEnd() - 2));
        int before = wanted.stemEnd() - wanted.estate().from() > 2
                ? grams.find(Grams.pair(request.tokens(), wanted.stemEnd() - 3))
                : -1;
        TopK top = new TopK(MOST_IN_BUILDING);
        for (int n = 0; numbered >= 0 && n < Math.min(grams.frequency(last), LARGEST_ESTATE); n++) {
            int place = grams.document(last, n);
            if (grams.has(numbered, place) && request.allowed().test(place)) {
                top.offer(place, before >= 0 && grams.has(before, place) ? 1 : 0);
            }
        }
        return top.items();
    }

    /** Returns up to {@code k} places on the query's streets with the nearest house numbers, two for each number. */
    public int[] nearestHouseNumbers(Request request, int k) {
        int[] places = new int[k];
        int count = 0;
        for (HouseNumberSpan span : request.text().houseNumbers()) {
            HouseNumber houseNumber = span.houseNumber();
            int street = houseNumber.streetKey();
            boolean known = houseNumber.hasNumber() && grams.find(Grams.houseNumber(street, HouseNumber.NONE)) >= 0;
            for (int step = 0; known && step <= 2 * FARTHEST_NUMBER && count < k; step++) {
                int number = houseNumber.number() + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
                int entry = number < 0 ? -1 : grams.find(Grams.houseNumber(street, number));
                int limit = Math.min(k, count + 2);
                for (int n = 0; n < grams.frequency(entry) && count < limit; n++) {
                    if (request.allowed().test(grams.document(entry, n))) {
                        places[count++] = grams.document(entry, n);
                    }
                }
            }
        }
        return Arrays.copyOf(places, count);
    }
}
