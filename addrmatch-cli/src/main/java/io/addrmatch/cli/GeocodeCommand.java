package io.addrmatch.cli;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Area;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.Preset;
import io.addrmatch.batch.GeocodeBatch;
import io.addrmatch.batch.Geometry;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.train.IndexBuilder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "geocode", description = "Finds the place for each text, and writes CSV.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class GeocodeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--index", paramLabel = "DIR", description = "An index that 'addrmatch index' built.")
    private @Nullable Path index;

    @Option(
            names = "--places",
            paramLabel = "FILE",
            description = "Or a table of places, indexed on first use and kept in ~/.cache/addrmatch.")
    private @Nullable Path places;

    @Mixin
    private BatchOptions texts;

    @Option(names = "--explain", description = "Adds the column result_evidence.")
    private boolean explain;

    @Option(
            names = "--within",
            paramLabel = "AREA",
            description = "Only places in LNG,LAT,METRES or WEST,SOUTH,EAST,NORTH.")
    private Optional<String> within = Optional.empty();

    @Option(names = "--near", paramLabel = "LNG,LAT", description = "Prefers places near this point.")
    private Optional<String> near = Optional.empty();

    @Option(names = "--within-column", paramLabel = "NAME", description = "A column with each row's own --within.")
    private Optional<String> withinColumn = Optional.empty();

    @Option(names = "--near-column", paramLabel = "NAME", description = "A column with each row's own --near.")
    private Optional<String> nearColumn = Optional.empty();

    @Option(names = "--threshold", paramLabel = "P", description = "The confidence that a match needs (default: 0.85).")
    private Optional<Double> threshold = Optional.empty();

    @Option(names = "--top-k", paramLabel = "K", description = "Candidates for a doubtful query (default: 20).")
    private Optional<Integer> topK = Optional.empty();

    @Option(names = "--buffer", paramLabel = "METRES", description = "Around the proposed cells (default: 1000).")
    private Optional<Double> buffer = Optional.empty();

    @Option(
            names = "--preset",
            paramLabel = "default|paper",
            description = "paper: one cell, its buffer as a filter, cosine only.")
    private Preset preset = Preset.DEFAULT;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private Optional<Integer> threads = Optional.empty();

    @Override
    public Integer call() throws IOException {
        texts.require((index == null) != (places == null), "give either --index DIR or --places FILE");
        texts.check(withinColumn.isPresent() || nearColumn.isPresent(), places);
        GeocodeOptions options = texts.checked(this::options);
        Optional<Area> area = texts.checked(() -> within.map(Geometry::area));
        Optional<Location> bias = texts.checked(() -> near.map(Geometry::point));

        try (Geocoder geocoder = Geocoder.open(index != null ? index : cachedIndex(requireNonNull(places)), options)) {
            GeocodeBatch batch = new GeocodeBatch(geocoder);
            area.ifPresent(batch::within);
            bias.ifPresent(batch::near);
            withinColumn.ifPresent(batch::withinColumn);
            nearColumn.ifPresent(batch::nearColumn);
            texts.run(explain ? batch.explain() : batch);
        }
        return 0;
    }

    private GeocodeOptions options() {
        GeocodeOptions.Builder builder = GeocodeOptions.builder().preset(preset);
        threshold.ifPresent(builder::threshold);
        topK.ifPresent(builder::topK);
        buffer.ifPresent(builder::bufferMetres);
        threads.ifPresent(builder::threads);
        return builder.build();
    }

    private Path cachedIndex(Path table) throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        List<Place> rows = PlaceFile.read(texts.file(table)).table().requireNoBadRows();
        Path folder = IndexCache.folderFor(table);
        boolean built;
        try (ProgressBars bars = new ProgressBars(err)) {
            built = new IndexBuilder().progress(bars).buildIfChanged(rows.stream(), folder);
        }
        if (built) {
            err.println("Indexed " + rows.size() + " places in " + folder);
        }
        return folder;
    }
}
