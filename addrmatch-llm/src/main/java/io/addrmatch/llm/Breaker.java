package io.addrmatch.llm;

import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;

/** Stops calls to a server that is down, so that a batch need not wait for every row's time-outs. Thread-safe. */
final class Breaker {
    private static final int FAILURES_IN_A_ROW = 5;
    private static final Duration FIRST_REST = Duration.ofSeconds(10);
    private static final Duration LONGEST_REST = Duration.ofMinutes(10);

    private final LongSupplier nanoTime;
    private int failures;
    private Duration rest = FIRST_REST;
    private long restEnds;

    Breaker(LongSupplier nanoTime) {
        this.nanoTime = nanoTime;
    }

    /**
     * Returns how long to wait before putting a question, or nothing if it should not be put. The first rest is waited out, so
     * that a blip does not cost the rest of a batch.
     */
    synchronized Optional<Duration> admit() {
        Duration left = left();
        return left.isZero() || rest.equals(FIRST_REST) ? Optional.of(left) : Optional.empty();
    }

    /** Records that the server answered, well or badly. */
    synchronized void reached() {
        failures = 0;
        rest = FIRST_REST;
    }

    /** Records a question that failed, retries included. One that fails after a rest starts a longer one. */
    synchronized void failed() {
        if (left().isZero() && ++failures >= FAILURES_IN_A_ROW) {
            rest = failures == FAILURES_IN_A_ROW
                    ? FIRST_REST
                    : Collections.min(List.of(rest.multipliedBy(3), LONGEST_REST));
            restEnds = nanoTime.getAsLong() + rest.toNanos();
        }
    }

    private Duration left() {
        return failures < FAILURES_IN_A_ROW
                ? Duration.ZERO
                : Duration.ofNanos(Math.max(0, restEnds - nanoTime.getAsLong()));
    }
}
