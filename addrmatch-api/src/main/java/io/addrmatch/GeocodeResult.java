package io.addrmatch;

import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The answer to one query.
 *
 * @param best the answer itself; empty for {@link Status#NO_MATCH} and {@link Status#INVALID}
 * @param level what the best match has in common with the text; empty when there is none
 * @param alternatives up to five other places that may be meant, likeliest first
 * @param message why the status is not {@link Status#MATCHED}, or empty. It never quotes the text.
 */
public record GeocodeResult(
        Status status,
        Optional<Match> best,
        Optional<Level> level,
        Set<Flag> flags,
        List<Match> alternatives,
        String message) {

    public GeocodeResult {
        flags = flags.isEmpty() ? Set.of() : Collections.unmodifiableSet(EnumSet.copyOf(flags));
        alternatives = List.copyOf(alternatives);
    }

    /** Returns a result that offers no place. */
    public static GeocodeResult empty(Status status, String message) {
        return new GeocodeResult(status, Optional.empty(), Optional.empty(), Set.of(), List.of(), message);
    }

    /** Returns the best match's confidence, or 0 when there is none. */
    public double confidence() {
        return best.map(Match::confidence).orElse(0.0);
    }
}
