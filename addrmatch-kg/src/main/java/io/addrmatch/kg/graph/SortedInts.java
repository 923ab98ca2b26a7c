package io.addrmatch.kg.graph;

/** Searches ascending arrays that may hold a value more than once, for which {@code Arrays} has no lower bound. */
public final class SortedInts {
    private SortedInts() {}

    /** Returns the first position in a range whose value is at least the given one, or the range's end. */
    public static int firstAtLeast(int[] values, int from, int to, int value) {
        int low = from;
        for (int high = to; low < high; ) {
            int middle = (low + high) >>> 1;
            if (values[middle] < value) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }
}
