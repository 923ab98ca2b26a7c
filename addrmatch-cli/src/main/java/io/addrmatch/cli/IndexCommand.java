package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Place;
import io.addrmatch.batch.LabelFile;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import io.addrmatch.train.IndexBuilder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "index", description = "Builds an index from a table of places.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class IndexCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(
            names = "--places",
            required = true,
            paramLabel = "FILE",
            description = "CSV with lng, lat, and name or address; id, district and category are optional.")
    private Path places;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "A new or empty folder, or an index to replace.")
    private Path out;

    @Option(names = "--crs", paramLabel = "wgs84|gcj02|bd09", description = "Records the table's coordinate system.")
    private @Nullable CoordinateSystem coordinateSystem;

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "CSV of confirmed queries (query, id) to fit the ranker on.")
    private @Nullable Path labels;

    @Option(names = "--rejects", paramLabel = "FILE", description = "Writes bad rows here and goes on without them.")
    private @Nullable Path rejects;

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of the input files (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Option(names = "--seed", paramLabel = "N", description = "For training (default: 1).")
    private long seed = 1;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        IndexBuilder builder = new IndexBuilder().seed(seed);
        if (coordinateSystem != null) {
            builder.coordinateSystem(coordinateSystem);
        }
        if (labels != null && rejects != null && Files.exists(rejects) && Files.isSameFile(labels, rejects)) {
            throw new IllegalArgumentException("--rejects is the file of labels; name another file");
        }
        if (labels != null) {
            builder.labels(LabelFile.read(new TableFile(labels, encoding)));
        }
        List<Place> rows = goodRows(PlaceFile.read(new TableFile(places, encoding)), err);
        try (ProgressBars bars = new ProgressBars(err)) {
            builder.progress(bars).build(rows.stream(), out);
        }
        err.println("Indexed " + rows.size() + " places in " + out);
        return 0;
    }

    private List<Place> goodRows(PlaceFile file, PrintWriter err) throws IOException {
        if (rejects != null) {
            file.writeRejects(rejects);
            err.println("Bad rows set aside in " + rejects + ": "
                    + file.table().badRows().size());
            return file.table().places();
        }
        try {
            return file.table().requireNoBadRows();
        } catch (IllegalArgumentException bad) {
            throw new IllegalArgumentException(
                    places + ": " + bad.getMessage() + "\nMend them, or set them aside with --rejects FILE.", bad);
        }
    }
}
