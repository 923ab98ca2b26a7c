package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.addrmatch.Area;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.Status;
import io.addrmatch.batch.GeocodeBatch;
import io.addrmatch.batch.Geometry;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import io.addrmatch.train.IndexBuilder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "geocode", description = "Finds the place for each text, and writes CSV.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class GeocodeCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "TEXT", description = "Texts to geocode, if there is no --in.")
    private List<String> texts = new ArrayList<>();

    @Option(names = "--index", paramLabel = "DIR", description = "An index that 'addrmatch index' built.")
    private @Nullable Path index;

    @Option(
            names = "--places",
            paramLabel = "FILE",
            description = "Or a table of places, indexed on first use and kept in ~/.cache/addrmatch.")
    private @Nullable Path places;

    @Option(names = "--in", paramLabel = "FILE", description = "CSV of queries.")
    private @Nullable Path in;

    @Option(names = "--column", paramLabel = "NAME", description = "Its column of address text.")
    private @Nullable String column;

    @Option(names = "--out", paramLabel = "FILE", description = "Where its results go (default: standard output).")
    private @Nullable Path out;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of the input files (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Option(names = "--explain", description = "Adds the column result_evidence.")
    private boolean explain;

    @Option(
            names = "--within",
            paramLabel = "AREA",
            description = "Only places in LNG,LAT,METRES or WEST,SOUTH,EAST,NORTH.")
    private @Nullable String within;

    @Option(names = "--near", paramLabel = "LNG,LAT", description = "Prefers places near this point.")
    private @Nullable String near;

    @Option(names = "--within-column", paramLabel = "NAME", description = "A column with each row's own --within.")
    private @Nullable String withinColumn;

    @Option(names = "--near-column", paramLabel = "NAME", description = "A column with each row's own --near.")
    private @Nullable String nearColumn;

    @Mixin
    private SearchOptions search;

    @Override
    public Integer call() throws IOException {
        require((index == null) != (places == null), "give either --index DIR or --places FILE");
        require((in == null) != texts.isEmpty(), "give either TEXT or --in FILE");
        require((in == null) == (column == null), "--in FILE and --column NAME go together");
        require(
                in != null || (out == null && withinColumn == null && nearColumn == null),
                "--out, --within-column and --near-column need --in FILE");
        require(
                out == null || places == null || !Files.exists(out) || !Files.isSameFile(out, places),
                "--out is the table of places; name another file");
        Optional<Area> area = parse("--within", within, Geometry::area);
        Optional<Location> bias = parse("--near", near, Geometry::point);

        try (Geocoder geocoder =
                Geocoder.open(index != null ? index : cachedIndex(requireNonNull(places)), search.build())) {
            GeocodeBatch batch = new GeocodeBatch(geocoder);
            area.ifPresent(batch::within);
            bias.ifPresent(batch::near);
            Optional.ofNullable(withinColumn).ifPresent(batch::withinColumn);
            Optional.ofNullable(nearColumn).ifPresent(batch::nearColumn);
            run(explain ? batch.explain() : batch);
        }
        return 0;
    }

    private void run(GeocodeBatch batch) throws IOException {
        PrintWriter stdout = spec.commandLine().getOut();
        if (in == null || column == null) {
            batch.run(texts, stdout);
            return;
        }
        TableFile file = new TableFile(in, encoding);
        Map<Status, Long> counts;
        try (ProgressBars bars = new ProgressBars(spec.commandLine().getErr())) {
            counts = out == null
                    ? batch.run(file, column, stdout)
                    : batch.progress(bars).run(file, column, out);
        }
        StringJoiner summary = new StringJoiner(", ").setEmptyValue("no rows");
        counts.forEach(
                (status, count) -> summary.add(count + " " + status.name().toLowerCase(Locale.ROOT)));
        stdout.flush();
        spec.commandLine().getErr().println(summary);
    }

    private Path cachedIndex(Path table) throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        List<Place> rows =
                PlaceFile.read(new TableFile(table, encoding)).table().requireNoBadRows();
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

    private <T> Optional<T> parse(String option, @Nullable String value, Function<String, T> parser) {
        try {
            return Optional.ofNullable(value).map(parser);
        } catch (IllegalArgumentException bad) {
            throw new ParameterException(spec.commandLine(), option + ": " + bad.getMessage());
        }
    }

    private void require(boolean holds, String rule) {
        if (!holds) {
            throw new ParameterException(spec.commandLine(), rule);
        }
    }
}
