package io.addrmatch.core.retrieval;

import io.addrmatch.core.text.Tokens;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Which documents have each gram. It lives on the heap, because a query looks up some fifty grams only to learn which are
 * rare, and a look-up here costs a tenth of one in a Lucene terms dictionary. Immutable.
 *
 * <p>It is three {@code int} arrays: the grams in ascending order, where
 * each one's postings start (and the last one's end), and the postings. A posting is a document's number above five bits
 * of impact, which says how much of the document the gram is.
 */
public final class GramIndex {
    public static final int MAX_IMPACT = 31;

    private static final int IMPACT_BITS = 5;
    private static final int BUCKET_BITS = 18;

    private final int[] grams;
    private final int[] starts;
    private final int[] postings;

    /** Grams are hashes, so their top bits lead to within a few entries of them. */
    private final int[] firstInBucket = new int[(1 << BUCKET_BITS) + 1];

    /** Takes over what {@link #arrays} gave. */
    public GramIndex(int[] grams, int[] starts, int[] postings) {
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

    /** Returns this index, or throws {@link IllegalArgumentException} if its arrays are not one of so many documents. */
    public GramIndex checked(int documents) {
        boolean sound = starts.length == grams.length + 1 && starts[0] == 0 && starts[grams.length] == postings.length;
        for (int i = 0; sound && i < grams.length; i++) {
            sound = starts[i] <= starts[i + 1] && (i == 0 || grams[i - 1] < grams[i]);
        }
        for (int posting : postings) {
            sound &= posting >>> IMPACT_BITS < documents;
        }
        if (!sound) {
            throw new IllegalArgumentException("the postings do not fit together");
        }
        return this;
    }

    /** Returns a gram's entry, or -1 if no document has it. */
    public int find(int gram) {
        int bucket = bucket(gram);
        return Math.max(-1, Arrays.binarySearch(grams, firstInBucket[bucket], firstInBucket[bucket + 1], gram));
    }

    /**
     * Returns the entries of the first so many grams. Each look-up misses the cache twice, so a first pass that
     * tries only the head of each bucket lets the processor fetch for all of them at once.
     */
    int[] findAll(int[] wanted, int count) {
        int[] entries = new int[count];
        for (int i = 0; i < count; i++) {
            int first = firstInBucket[bucket(wanted[i])];
            entries[i] = first < grams.length && grams[first] == wanted[i] ? first : -1;
        }
        for (int i = 0; i < count; i++) {
            entries[i] = entries[i] < 0 ? find(wanted[i]) : entries[i];
        }
        return entries;
    }

    /** Returns how many documents have an entry's gram. That of entry -1 is 0. */
    public int frequency(int entry) {
        return entry < 0 ? 0 : starts[entry + 1] - starts[entry];
    }

    /** Returns an entry's {@code n}th document, in ascending order. */
    public int document(int entry, int n) {
        return postings[starts[entry] + n] >>> IMPACT_BITS;
    }

    /** Returns whether a document has an entry's gram. */
    public boolean has(int entry, int document) {
        int found = Arrays.binarySearch(postings, starts[entry], starts[entry + 1], document << IMPACT_BITS);
        return found >= 0 || (-found - 1 < starts[entry + 1] && postings[-found - 1] >>> IMPACT_BITS == document);
    }

    /**
     * Adds a weight times the impact to the score of each of an entry's documents, and appends to {@code touched} those
     * whose score was 0. Returns the new count of touched documents. The array needs one spare slot.
     */
    int accumulate(int entry, int weight, int[] scores, int[] touched, int touchedCount) {
        int count = touchedCount;
        for (int i = starts[entry], end = starts[entry + 1]; i < end; i++) {
            int document = postings[i] >>> IMPACT_BITS;
            int before = scores[document];
            scores[document] = before + weight * (postings[i] & MAX_IMPACT);
            // Branch-free, because whether a document is new cannot be predicted.
            touched[count] = document;
            count += (before - 1) >>> 31;
        }
        return count;
    }

    /** Returns the postings of the documents that pass a test, with those of an index whose documents all come later. */
    public GramIndex merge(IntPredicate keep, GramIndex later) {
        int[] allGrams = new int[grams.length + later.grams.length];
        int[] allStarts = new int[allGrams.length + 1];
        int[] all = new int[postings.length + later.postings.length];
        int entries = 0;
        int count = 0;
        for (int i = 0, j = 0; i < grams.length || j < later.grams.length; ) {
            int gram = j == later.grams.length || (i < grams.length && grams[i] < later.grams[j])
                    ? grams[i]
                    : later.grams[j];
            if (i < grams.length && grams[i] == gram) {
                count = copy(i++, keep, all, count);
            }
            if (j < later.grams.length && later.grams[j] == gram) {
                count = later.copy(j++, document -> true, all, count);
            }
            if (count > allStarts[entries]) {
                allGrams[entries] = gram;
                allStarts[++entries] = count;
            }
        }
        return new GramIndex(
                Arrays.copyOf(allGrams, entries), Arrays.copyOf(allStarts, entries + 1), Arrays.copyOf(all, count));
    }

    private int copy(int entry, IntPredicate keep, int[] target, int from) {
        int to = from;
        for (int i = starts[entry]; i < starts[entry + 1]; i++) {
            if (keep.test(postings[i] >>> IMPACT_BITS)) {
                target[to++] = postings[i];
            }
        }
        return to;
    }

    /** Returns the three arrays, for storing. They are not copies. */
    public List<int[]> arrays() {
        return List.of(grams, starts, postings);
    }

    private static int bucket(int gram) {
        return (gram ^ Integer.MIN_VALUE) >>> (Integer.SIZE - BUCKET_BITS);
    }

    /** Collects postings in any order. Of two for one gram and document, the higher impact is kept. */
    public static final class Builder {
        private static final int BREVITY_IMPACT = 48;

        private long[] entries = new long[1024];
        private int size;

        /** Adds a text's grams, with a little more impact the shorter the text is. */
        public void add(Tokens text, int document, int impact) {
            int length = text.isLetter(0) ? text.size() / 3 : text.size();
            Grams.of(text, (gram, loose, role) -> add(gram, document, impact + BREVITY_IMPACT / (length + 4)));
        }

        public void add(int gram, int document, int impact) {
            entries = size < entries.length ? entries : Arrays.copyOf(entries, size + size / 2);
            entries[size++] = (long) gram << Integer.SIZE | (long) document << IMPACT_BITS | impact;
        }

        public GramIndex build() {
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
