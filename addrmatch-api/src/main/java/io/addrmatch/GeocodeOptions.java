package io.addrmatch;

import static java.util.Objects.requireNonNull;

/** How a {@link Geocoder} searches. None of these is stored in an index, so changing one needs no rebuild. */
public final class GeocodeOptions {

    private final Preset preset;
    private final int topK;
    private final double bufferMetres;
    private final double threshold;
    private final int threads;

    private GeocodeOptions(Builder builder) {
        preset = builder.preset;
        topK = builder.topK;
        bufferMetres = builder.bufferMetres;
        threshold = builder.threshold;
        threads = builder.threads;
    }

    /** Returns a builder that holds the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    public Preset preset() {
        return preset;
    }

    public int topK() {
        return topK;
    }

    public double bufferMetres() {
        return bufferMetres;
    }

    public double threshold() {
        return threshold;
    }

    public int threads() {
        return threads;
    }

    /** Collects options. A bad value fails in its setter, with {@link IllegalArgumentException}. */
    public static final class Builder {
        private Preset preset = Preset.DEFAULT;
        private int topK = 20;
        private double bufferMetres = 1000;
        private double threshold = 0.85;
        private int threads = Runtime.getRuntime().availableProcessors();

        private Builder() {}

        public Builder preset(Preset preset) {
            this.preset = requireNonNull(preset);
            return this;
        }

        /**
         * Sets how many candidates are retrieved for a doubtful query: 1 to 1000, by default 20. Confidence is
         * calibrated at the default.
         */
        public Builder topK(int topK) {
            this.topK = Limits.topK(topK);
            return this;
        }

        /** Sets the margin around the proposed cells, by default 1000 m. At 0 the region is the cells alone. */
        public Builder bufferMetres(double metres) {
            Limits.check(metres >= 0 && Double.isFinite(metres), "the buffer must be 0 m or more", metres);
            this.bufferMetres = metres;
            return this;
        }

        /**
         * Sets the confidence that {@link Status#MATCHED} needs: 0 to 1, by default 0.85. Even at 0, another house
         * number or a bare chain name is not matched.
         */
        public Builder threshold(double threshold) {
            Limits.check(threshold >= 0 && threshold <= 1, "the threshold must be from 0 to 1", threshold);
            this.threshold = threshold;
            return this;
        }

        /** Sets the threads for batches and streams, by default one a core. At 1 the caller does the work. */
        public Builder threads(int threads) {
            this.threads = Limits.threads(threads);
            return this;
        }

        public GeocodeOptions build() {
            return new GeocodeOptions(this);
        }
    }
}
