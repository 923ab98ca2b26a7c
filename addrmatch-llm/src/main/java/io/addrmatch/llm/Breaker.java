package io.addrmatch.llm;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.function.LongSupplier;

/** Stops calls to a server that is down, so that a batch need not wait for every row's time-outs. Thread-safe. */
final class Breaker {
    private static final int FAILURES_IN_A_ROW = 5;
    private static final Duration FIRST_REST = Duration.ofSeconds(15);
    private static final Duration LONGEST_REST = Duration.ofMinutes(10);

    private final LongSupplier nanoTime;
    private int failures;
    private Duration rest = FIRST_REST;
    private long restEnds;

    Breaker(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /** Returns whether a question may be put. After a rest, one is let through to see if the server is back. */
    synchronized boolean allows() {
        if (failures < FAILURES_IN_A_ROW) {
            return true;
        }
        boolean rested = nanoTime.getAsLong() - restEnds >= 0;
        if (rested) {
            startRest();
        }
        return rested;
    }

    /** Records that the server answered, well or badly. */
    synchronized void reached() {
        failures = 0;
        rest = FIRST_REST;
    }

    /** Records a question that failed, retries included. Each failure after a rest doubles the next. */
    synchronized void failed() {
        if (++failures > FAILURES_IN_A_ROW) {
            rest = Collections.min(List.of(rest.multipliedBy(2), LONGEST_REST));
        }
        startRest();
    }

    private void startRest() {
        restEnds = nanoTime.getAsLong() + rest.toNanos();
    }
}
