package io.addrmatch.batch;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.addrmatch.Area;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Progress;
import io.addrmatch.Query;
import io.addrmatch.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Queue;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Geocodes a file of queries in constant memory. The output is CSV with every input row and column, in order, followed
 * by the {@code result_} columns. A row that cannot be read as a query is {@link Status#INVALID}, and the batch goes on.
 */
public final class GeocodeBatch {
    /** A row on its way through the geocoder, and why it is not a query if it is not. */
    private record Pending(Row row, String problem) {}

    private final Geocoder geocoder;
    private ResultColumns results = new ResultColumns(false);
    private Progress progress = Progress.NONE;
    private @Nullable Area area;
    private @Nullable Location bias;
    private @Nullable Column areaColumn;
    private @Nullable Column biasColumn;

    /** Uses a geocoder that the caller closes. */
    public GeocodeBatch(Geocoder geocoder) {
        this.geocoder = geocoder;
    }

    /** Adds the column {@code result_evidence}. */
    public GeocodeBatch explain() {
        results = new ResultColumns(true);
        return this;
    }

    public GeocodeBatch progress(Progress progress) {
        this.progress = requireNonNull(progress);
        return this;
    }

    /** Sets the area filter of the rows that have none of their own. */
    public GeocodeBatch within(Area area) {
        this.area = area;
        return this;
    }

    /** Sets the location bias of the rows that have none of their own. */
    public GeocodeBatch near(Location bias) {
        this.bias = bias;
        return this;
    }

    /** Names a column with each row's area filter, as {@link Geometry#area} reads it. */
    public GeocodeBatch withinColumn(String name) {
        areaColumn = Column.named(name);
        return this;
    }

    /** Names a column with each row's location bias, as {@link Geometry#point} reads it. */
    public GeocodeBatch nearColumn(String name) {
        biasColumn = Column.named(name);
        return this;
    }

    /** Writes a UTF-8 file that appears whole or not at all, and returns how many rows got each status. */
    public Map<Status, Long> run(TableFile in, String column, Path out) throws IOException {
        return WholeFile.write(out, in.path(), writer -> run(in, column, writer));
    }

    /** Writes to a writer that the caller closes, and returns how many rows got each status. */
    public Map<Status, Long> run(TableFile in, String column, Writer out) throws IOException {
        List<Column> needed = Stream.of(Column.named(column), areaColumn, biasColumn)
                .filter(Objects::nonNull)
                .toList();
        try (TableReader reader = new TableReader(in, needed)) {
            for (String name : results.header()) {
                if (Column.named(name).in(reader.header()) >= 0) {
                    throw new TableException(in.path(), "already has a column " + name + "; rename or remove it");
                }
            }
            return run(
                    reader.header(),
                    needed.get(0),
                    Stream.generate(() -> next(reader))
                            .takeWhile(Optional::isPresent)
                            .map(Optional::get),
                    out);
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** Writes the results of some texts as if they were a file's one column, {@code query}. */
    public Map<Status, Long> run(List<String> texts, Writer out) throws IOException {
        return run(
                List.of("query"),
                Column.named("query"),
                texts.stream().map(text -> new Row(0, List.of(text), false)),
                out);
    }

    private Map<Status, Long> run(List<String> header, Column text, Stream<Row> rows, Writer out) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord(
                Stream.concat(header.stream(), results.header().stream()).toList());
        int textAt = text.in(header);
        int areaAt = areaColumn == null ? -1 : areaColumn.in(header);
        int biasAt = biasColumn == null ? -1 : biasColumn.in(header);
        Queue<Pending> pending = new ArrayDeque<>();
        Stream<Query> queries = rows.map(row -> {
            try {
                Query query = query(row, textAt, areaAt, biasAt);
                pending.add(new Pending(row, ""));
                return query;
            } catch (IllegalArgumentException bad) {
                pending.add(new Pending(row, String.valueOf(bad.getMessage())));
                return Query.of("");
            }
        });
        Map<Status, Long> counts = new EnumMap<>(Status.class);
        long done = 0;
        for (Iterator<GeocodeResult> found = geocoder.geocodeAll(queries).iterator(); found.hasNext(); ) {
            GeocodeResult result = found.next();
            Pending next = pending.remove();
            result = next.problem().isEmpty() ? result : GeocodeResult.empty(Status.INVALID, next.problem());
            csv.writeRecord(Stream.concat(next.row().cells().stream(), results.cells(result).stream())
                    .toList());
            counts.merge(result.status(), 1L, Long::sum);
            progress.update("Geocoding", ++done, -1);
        }
        csv.flush();
        return counts;
    }

    private Query query(Row row, int textAt, int areaAt, int biasAt) {
        if (row.overflows()) {
            throw new IllegalArgumentException("the row has " + Row.OVERFLOW);
        }
        return new Query(
                row.get(textAt),
                row.get(areaAt).isEmpty() ? area : Geometry.area(row.get(areaAt)),
                row.get(biasAt).isEmpty() ? bias : Geometry.point(row.get(biasAt)));
    }

    private static Optional<Row> next(TableReader reader) {
        try {
            return Optional.ofNullable(reader.next());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
