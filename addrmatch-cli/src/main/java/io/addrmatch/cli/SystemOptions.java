package io.addrmatch.cli;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.GeocodeOptions;
import java.util.Optional;
import picocli.CommandLine.Option;

/** The coordinate systems that a geocoder's caller uses. */
final class SystemOptions {
    @Option(
            names = "--in-crs",
            paramLabel = "wgs84|gcj02|bd09",
            description = "Of the points that you give (default: the table's own).")
    private Optional<CoordinateSystem> in = Optional.empty();

    @Option(
            names = "--out-crs",
            paramLabel = "wgs84|gcj02|bd09",
            description = "Of the results (default: the table's own).")
    private Optional<CoordinateSystem> out = Optional.empty();

    GeocodeOptions.Builder addTo(GeocodeOptions.Builder builder) {
        in.ifPresent(builder::inputSystem);
        out.ifPresent(builder::outputSystem);
        return builder;
    }
}
