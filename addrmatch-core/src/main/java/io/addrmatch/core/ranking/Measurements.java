package io.addrmatch.core.ranking;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The values of a ranker's inputs for one candidate, by name. Not thread-safe. */
@SuppressWarnings("EnumOrdinal") // A stored ranker lists its signals, and is refused if they differ.
public class Measurements<S extends Enum<S>> {
    private final float[] values;

    protected Measurements(int signals) {
        values = new float[signals];
    }

    /** Returns the names that users and stored rankers know some signals by. */
    public static List<String> labels(Enum<?>[] signals) {
        return Stream.of(signals)
                .map(signal -> signal.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    public final float get(S signal) {
        return values[signal.ordinal()];
    }

    public final boolean has(S signal) {
        return get(signal) > 0;
    }

    public final void set(S signal, float value) {
        values[signal.ordinal()] = value;
    }

    public final void set(S signal, boolean holds) {
        set(signal, holds ? 1 : 0);
    }

    /** Stores a weight or a count on a logarithmic scale, on which 0 stays 0. */
    public final void setAmount(S signal, float amount) {
        set(signal, amount == 0 ? 0 : (float) Math.log(1 + amount));
    }

    /** Returns the values in the order of the signals. The array is not a copy. */
    public final float[] values() {
        return values;
    }
}
