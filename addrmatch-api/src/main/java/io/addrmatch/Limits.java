package io.addrmatch;

/** The checks that both kinds of options make. */
final class Limits {
    private static final int MAX_TOP_K = 1000;
    private static final int MAX_THREADS = 1024;

    private Limits() {}

    static int topK(int topK) {
        check(topK >= 1 && topK <= MAX_TOP_K, "Top-K must be from 1 to " + MAX_TOP_K, topK);
        return topK;
    }

    static int threads(int threads) {
        check(threads >= 1 && threads <= MAX_THREADS, "threads must be from 1 to " + MAX_THREADS, threads);
        return threads;
    }

    static void check(boolean holds, String rule, Object value) {
        if (!holds) {
            throw new IllegalArgumentException(rule + ", not " + value);
        }
    }
}
