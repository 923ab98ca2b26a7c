package io.addrmatch.cli;

import io.addrmatch.GeocodeOptions;
import java.util.Optional;
import picocli.CommandLine.Option;

/** How a geocoder searches. */
final class SearchOptions {
    @Option(
            names = "--threshold",
            paramLabel = "P",
            description = "The confidence that a matched place needs (default: 0.85).")
    private Optional<Double> threshold = Optional.empty();

    @Option(names = "--buffer", paramLabel = "METRES", description = "Around the proposed cells (default: 1000).")
    private Optional<Double> buffer = Optional.empty();

    GeocodeOptions.Builder addTo(GeocodeOptions.Builder builder) {
        threshold.ifPresent(builder::threshold);
        buffer.ifPresent(builder::bufferMetres);
        return builder;
    }
}
