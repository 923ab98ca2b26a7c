package io.addrmatch;

/** A place near a point, and its great-circle distance from it. */
public record Neighbour(Place place, double metres) {
    private static final int MOST = 1000;

    /** Returns a number of neighbours to look for, or throws {@link IllegalArgumentException} if it is not 1 to 1000. */
    public static int checkLimit(int limit) {
        Limits.check(limit >= 1 && limit <= MOST, "the limit must be from 1 to " + MOST, limit);
        return limit;
    }
}
