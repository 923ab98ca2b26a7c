package io.addrmatch.index.retrieval;

import io.addrmatch.core.ranking.TopK;
import io.addrmatch.core.text.Door;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Grams;
import io.addrmatch.core.text.Role;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.store.GramIndex;
import io.addrmatch.index.store.PlaceIndex;
import java.util.Arrays;
import java.util.Deque;
import java.util.Objects;
import java.util.concurrent.ConcurrentLinkedDeque;

/** Finds the places that share the most rare grams with a query. Thread-safe. */
public final class GramRetriever {
    /** How hard to look. */
    public enum Effort {
        QUICK(1_500, 0.6f),
        THOROUGH(8_000, 0.35f);

        /** Grams are taken from the rarest up, until their postings would pass this count. */
        private final int postings;

        /** A place that scores below this share of the best is left out. */
        private final float shareOfBest;

        Effort(int postings, float shareOfBest) {
            this.postings = postings;
            this.shareOfBest = shareOfBest;
        }
    }

    private static final int EXACT_WEIGHT = 64;
    private static final int LOOSE_WEIGHT = 40;
    private static final int ASIDE_DISCOUNT = 2;
    private static final int WEIGHT_BITS = 8;
    private static final float DISTRICT_BONUS = 1.15f;
    private static final float BIAS_BONUS = 1.5f;
    private static final int FARTHEST_NUMBER = 60;

    /** A score for every place, all 0 between searches, and the list of those that a search has changed. */
    private static final class Scratch {
        final int[] scores;
        final int[] touched;

        Scratch(int places) {
            scores = new int[places];
            touched = new int[places + 1];
        }
    }

    private final PlaceIndex index;
    private final GramIndex grams;
    private final Deque<Scratch> scratches = new ConcurrentLinkedDeque<>();

    public GramRetriever(PlaceIndex index) {
        this.index = index;
        this.grams = index.grams();
    }

    /** Returns at most {@code k} places, best first. */
    public int[] retrieve(Request request, int k, Effort effort) {
        Scratch scratch = Objects.requireNonNullElseGet(scratches.poll(), () -> new Scratch(index.size()));
        int touched = 0;
        int budget = effort.postings;
        long previous = -1;
        for (long term : termsByFrequency(request)) {
            int entry = entry(term);
            int frequency = grams.frequency(entry);
            if (frequency > budget && budget < effort.postings - effort.postings / 8) {
                break;
            }
            if (term != previous) {
                int weight = 1
                        + (int) ((term & ((1 << WEIGHT_BITS) - 1))
                                * index.rarity().of(frequency));
                touched = grams.accumulate(entry, weight, scratch.scores, scratch.touched, touched);
                budget -= frequency;
            }
            previous = term;
        }
        TopK top = drain(request, scratch, touched, k, effort);
        scratches.push(scratch);
        int count = 0;
        while (count < top.size() && top.score(count) >= effort.shareOfBest * top.score(0)) {
            count++;
        }
        int[] places = new int[count];
        Arrays.setAll(places, top::item);
        return places;
    }

    /** Returns up to {@code k} places on the query's streets with the nearest house numbers, two for each number. */
    public int[] nearestDoors(Request request, int k) {
        int[] places = new int[k];
        int count = 0;
        for (DoorSpan span : request.text().doors()) {
            Door door = span.door();
            for (int step = 0; door.hasNumber() && step <= 2 * FARTHEST_NUMBER && count < k; step++) {
                int number = door.number() + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
                int entry = number < 0 ? -1 : grams.find(Grams.door(door, number));
                int limit = Math.min(k, count + 2);
                for (int n = 0; n < grams.frequency(entry) && count < limit; n++) {
                    if (request.allowed().test(grams.place(entry, n))) {
                        places[count++] = grams.place(entry, n);
                    }
                }
            }
        }
        return Arrays.copyOf(places, count);
    }

    /** Packs each known gram as its frequency, its entry and its weight, so that sorting puts the rarest first. */
    private long[] termsByFrequency(Request request) {
        class Terms implements Grams.Sink {
            final long[] packed = new long
                    [4 * request.tokens().size() + 2 * request.text().doors().size()];
            int count;

            @Override
            public void accept(int gram, boolean loose, Role role) {
                int entry = grams.find(gram);
                if (entry >= 0) {
                    packed[count++] = (long) grams.frequency(entry) << (Integer.SIZE + WEIGHT_BITS - 1)
                            | (long) entry << WEIGHT_BITS
                            | (loose ? LOOSE_WEIGHT : EXACT_WEIGHT) / (role == Role.PLAIN ? 1 : ASIDE_DISCOUNT);
                }
            }
        }
        Terms terms = new Terms();
        Grams.of(request.tokens(), terms);
        for (DoorSpan span : request.text().doors()) {
            terms.accept(Grams.door(span.door(), Door.NONE), false, Role.PLAIN);
            terms.accept(Grams.door(span.door(), span.door().number()), false, Role.PLAIN);
        }
        long[] sorted = Arrays.copyOf(terms.packed, terms.count);
        Arrays.sort(sorted);
        return sorted;
    }

    private static int entry(long term) {
        return (int) (term >>> WEIGHT_BITS) & Integer.MAX_VALUE;
    }

    /** Picks the best places, and sets the scratch back to 0. */
    private TopK drain(Request request, Scratch scratch, int touched, int k, Effort effort) {
        boolean biased = request.query().bias() != null;
        float mostBonus = DISTRICT_BONUS * (biased ? BIAS_BONUS : 1);
        TopK top = new TopK(k);
        float floor = 0;
        for (int i = 0; i < touched; i++) {
            int place = scratch.touched[i];
            float score = scratch.scores[place];
            scratch.scores[place] = 0;
            if (score >= floor && request.allowed().test(place)) {
                score *= request.names(index.columns().district(place)) ? DISTRICT_BONUS : 1;
                if (biased) {
                    score *= (float) (1
                            + (BIAS_BONUS - 1)
                                    * Math.sqrt(
                                            request.proximity(index.columns().location(place))));
                }
                top.offer(place, score);
                floor = Math.max(top.floor(), effort.shareOfBest * top.score(0)) / mostBonus;
            }
        }
        return top;
    }
}
