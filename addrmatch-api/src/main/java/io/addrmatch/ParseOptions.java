package io.addrmatch;

import static java.util.Objects.requireNonNull;

import java.util.List;

/** How an {@link AddressParser} reads. */
public final class ParseOptions {
    private final Preset preset;
    private final String near;
    private final Level requiredLevel;
    private final List<DivisionEdit> edits;
    private final int topK;
    private final int threads;

    private ParseOptions(Builder builder) {
        preset = builder.preset;
        near = builder.near;
        requiredLevel = builder.requiredLevel;
        edits = builder.edits;
        topK = builder.topK;
        threads = builder.threads;
    }

    /** Returns a builder that holds the defaults. */
    public static Builder builder() {
        return new Builder();
    }

    public Preset preset() {
        return preset;
    }

    public String near() {
        return near;
    }

    public Level requiredLevel() {
        return requiredLevel;
    }

    public List<DivisionEdit> edits() {
        return edits;
    }

    public int topK() {
        return topK;
    }

    public int threads() {
        return threads;
    }

    /** Collects options. A bad value fails in its setter, with {@link IllegalArgumentException}. */
    public static final class Builder {
        private Preset preset = Preset.DEFAULT;
        private String near = "";
        private Level requiredLevel = Level.PROVINCE;
        private List<DivisionEdit> edits = List.of();
        private int topK = 15;
        private int threads = Runtime.getRuntime().availableProcessors();

        private Builder() {}

        /** Sets how a built graph retrieves and chooses. The bundled graph has only the default. */
        public Builder preset(Preset preset) {
            this.preset = requireNonNull(preset);
            return this;
        }

        /**
         * Sets the home area by name or code, such as 北京市 or 330110. It settles what a text leaves open, and a text
         * that clearly names another area overrides it.
         */
        public Builder near(String area) {
            this.near = area.strip();
            return this;
        }

        /** Makes a result that is shallower than this {@link Status#APPROXIMATE} where it would be matched. */
        public Builder requiredLevel(Level level) {
            Limits.check(
                    level.compareTo(Level.COMPOUND) >= 0,
                    "the required level must be from province to compound",
                    level);
            this.requiredLevel = level;
            return this;
        }

        /** Changes the bundled divisions for this parser, in the given order. */
        public Builder edits(List<DivisionEdit> edits) {
            this.edits = List.copyOf(edits);
            return this;
        }

        /** Sets how many candidates a built graph retrieves each way: 1 to 1000, by default 15. */
        public Builder topK(int topK) {
            this.topK = Limits.topK(topK);
            return this;
        }

        /** Sets the threads for batches and streams, by default one a core. At 1 the caller does the work. */
        public Builder threads(int threads) {
            this.threads = Limits.threads(threads);
            return this;
        }

        public ParseOptions build() {
            return new ParseOptions(this);
        }
    }
}
