package io.addrmatch.batch;

import io.addrmatch.Flag;
import io.addrmatch.Level;
import io.addrmatch.Status;
import java.util.Optional;
import java.util.Set;

/** What a batch counts of a result. */
record Outcome(Status status, Optional<Level> level, Set<Flag> flags) {
    /** Returns whether a person should look at the row. */
    boolean isDoubtful() {
        return status != Status.MATCHED && status != Status.INVALID && !flags.contains(Flag.CONFIRMED);
    }
}
