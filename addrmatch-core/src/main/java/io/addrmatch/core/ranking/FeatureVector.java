package io.addrmatch.core.ranking;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The values of some named features. Immutable. */
@SuppressWarnings("EnumOrdinal") // A stored ranker lists its features, and is refused if they differ.
public final class FeatureVector<F extends Enum<F>> {
    private final float[] values;

    private FeatureVector(float[] values) {
        this.values = values;
    }

    /** Returns the names that users and stored rankers know the features of a pair and of its context by. */
    public static List<String> names(Enum<?>[] pair, Enum<?>[] context) {
        return Stream.concat(Stream.of(pair), Stream.of(context))
                .map(feature -> feature.name().toLowerCase(Locale.ROOT))
                .toList();
    }

    public float get(F feature) {
        return values[feature.ordinal()];
    }

    public boolean has(F feature) {
        return get(feature) > 0;
    }

    /** Returns a ranker's inputs: these values, and then those of the context. */
    public float[] followedBy(FeatureVector<?> context) {
        float[] all = Arrays.copyOf(values, values.length + context.values.length);
        System.arraycopy(context.values, 0, all, values.length, context.values.length);
        return all;
    }

    /** Collects values, each 0 until it is set. It must not be used after {@link #build}. Not thread-safe. */
    public static final class Builder<F extends Enum<F>> {
        private final float[] values;

        public Builder(int features) {
            values = new float[features];
        }

        public float get(F feature) {
            return values[feature.ordinal()];
        }

        public void set(F feature, float value) {
            values[feature.ordinal()] = value;
        }

        public void set(F feature, boolean holds) {
            set(feature, holds ? 1 : 0);
        }

        /** Sets a feature if something holds, and else leaves it as it is. */
        public void raise(F feature, boolean holds) {
            set(feature, holds ? 1 : get(feature));
        }

        /** Stores a weight or a count on a logarithmic scale, on which 0 stays 0. */
        public void setAmount(F feature, float amount) {
            set(feature, Logarithm.of(1 + amount));
        }

        public FeatureVector<F> build() {
            return new FeatureVector<>(values);
        }
    }
}
