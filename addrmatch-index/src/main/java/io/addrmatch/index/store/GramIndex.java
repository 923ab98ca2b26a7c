package io.addrmatch.index.store;

import java.io.IOException;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.lucene.store.DataInput;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.util.ArrayUtil;

/**
 * Which places have each gram. It lives on the heap, because a query looks up some fifty grams only to learn which are
 * rare, and a look-up here costs a tenth of one in a Lucene terms dictionary. Immutable.
 *
 * <p>The file is three little-endian {@code int} arrays, each after its length: the grams in ascending order, where
 * each one's postings start (and the last one's end), and the postings. A posting is a place's number above five bits
 * of impact, which says how much of the place's name or address the gram is.
 */
public final class GramIndex {
    static final int MAX_IMPACT = 31;

    private static final int IMPACT_BITS = 5;
    private static final int BUCKET_BITS = 18;

    private final int[] grams;
    private final int[] starts;
    private final int[] postings;

    /** Grams are hashes, so their top bits lead to within a few entries of them. */
    private final int[] firstInBucket = new int[(1 << BUCKET_BITS) + 1];

    private GramIndex(int[] grams, int[] starts, int[] postings) {
        this.grams = grams;
        this.starts = starts;
        this.postings = postings;
        for (int gram : grams) {
            firstInBucket[bucket(gram) + 1]++;
        }
        for (int i = 1; i < firstInBucket.length; i++) {
            firstInBucket[i] += firstInBucket[i - 1];
        }
    }

    /** Returns a gram's entry, or -1 if no place has it. */
    public int find(int gram) {
        int bucket = bucket(gram);
        return Math.max(-1, Arrays.binarySearch(grams, firstInBucket[bucket], firstInBucket[bucket + 1], gram));
    }

    /** Returns how many places have an entry's gram. That of entry -1 is 0. */
    public int frequency(int entry) {
        return entry < 0 ? 0 : starts[entry + 1] - starts[entry];
    }

    /** Returns an entry's {@code n}th place, in ascending order. */
    public int place(int entry, int n) {
        return postings[starts[entry] + n] >>> IMPACT_BITS;
    }

    /**
     * Adds a weight times the impact to the score of each of an entry's places, and appends to {@code touched} those
     * whose score was 0. Returns the new count of touched places. The array needs one spare slot.
     */
    public int accumulate(int entry, int weight, int[] scores, int[] touched, int touchedCount) {
        int count = touchedCount;
        for (int i = starts[entry], end = starts[entry + 1]; i < end; i++) {
            int place = postings[i] >>> IMPACT_BITS;
            int before = scores[place];
            scores[place] = before + weight * (postings[i] & MAX_IMPACT);
            // Branch-free, because whether a place is new cannot be predicted.
            touched[count] = place;
            count += (before - 1) >>> 31;
        }
        return count;
    }

    static GramIndex read(DataInput in) throws IOException {
        return new GramIndex(IntArrays.read(in), IntArrays.read(in), IntArrays.read(in));
    }

    void write(DataOutput out) throws IOException {
        IntArrays.write(out, grams);
        IntArrays.write(out, starts);
        IntArrays.write(out, postings);
    }

    private static int bucket(int gram) {
        return (gram ^ Integer.MIN_VALUE) >>> (Integer.SIZE - BUCKET_BITS);
    }

    /** Collects postings in any order. Of two for one gram and place, the higher impact is kept. */
    static final class Builder {
        private long[] entries = new long[1024];
        private int size;

        void add(int gram, int place, int impact) {
            entries = ArrayUtil.grow(entries, size + 1);
            entries[size++] = (long) gram << Integer.SIZE | (long) place << IMPACT_BITS | impact;
        }

        GramIndex build() {
            Arrays.parallelSort(entries, 0, size);
            IntStream.Builder grams = IntStream.builder();
            IntStream.Builder starts = IntStream.builder();
            int[] postings = new int[size];
            int count = 0;
            for (int i = 0; i < size; i++) {
                if (i == 0 || entries[i] >> Integer.SIZE != entries[i - 1] >> Integer.SIZE) {
                    grams.add((int) (entries[i] >> Integer.SIZE));
                    starts.add(count);
                }
                if (i + 1 == size || entries[i] >> IMPACT_BITS != entries[i + 1] >> IMPACT_BITS) {
                    postings[count++] = (int) entries[i];
                }
            }
            return new GramIndex(
                    grams.build().toArray(), starts.add(count).build().toArray(), Arrays.copyOf(postings, count));
        }
    }
}
