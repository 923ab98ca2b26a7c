package io.addrmatch.cli;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.Preset;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The options that become {@link GeocodeOptions}. */
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class SearchOptions {
    private final GeocodeOptions.Builder builder = GeocodeOptions.builder();

    @Spec
    private CommandSpec spec;

    @Option(names = "--threshold", paramLabel = "P", description = "The confidence that a match needs (default: 0.85).")
    void threshold(double threshold) {
        set(() -> builder.threshold(threshold));
    }

    @Option(names = "--top-k", paramLabel = "K", description = "Candidates for a doubtful query (default: 20).")
    void topK(int topK) {
        set(() -> builder.topK(topK));
    }

    @Option(names = "--buffer", paramLabel = "METRES", description = "Around the proposed cells (default: 1000).")
    void buffer(double metres) {
        set(() -> builder.bufferMetres(metres));
    }

    @Option(
            names = "--preset",
            paramLabel = "default|paper",
            description = "paper: one cell, its buffer as a filter, cosine only.")
    void preset(Preset preset) {
        builder.preset(preset);
    }

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    void threads(int threads) {
        set(() -> builder.threads(threads));
    }

    GeocodeOptions build() {
        return builder.build();
    }

    private void set(Runnable setter) {
        try {
            setter.run();
        } catch (IllegalArgumentException bad) {
            throw new ParameterException(spec.commandLine(), bad.getMessage());
        }
    }
}
