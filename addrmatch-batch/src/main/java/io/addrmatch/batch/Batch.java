package io.addrmatch.batch;

import static java.util.Objects.requireNonNull;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Location;
import io.addrmatch.Part;
import io.addrmatch.Progress;
import io.addrmatch.Status;
import io.addrmatch.batch.format.Column;
import io.addrmatch.batch.format.Row;
import io.addrmatch.batch.format.Schema;
import io.addrmatch.batch.format.TextSink;
import io.addrmatch.spi.Conversion;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Runs a table through a geocoder or a parser in constant memory. The output has every input row and column, in order,
 * followed by the {@code result_} columns. A row that cannot be read as a query is {@link Status#INVALID}, and the batch
 * goes on. Not thread-safe.
 *
 * @param <Q> a query
 * @param <R> its result
 */
public abstract sealed class Batch<Q, R> permits CompareBatch, DedupeBatch, GeocodeBatch, ParseBatch, ReverseBatch {
    /**
     * How the rows of the input are read.
     *
     * @param system that of its points, if its format fixes one
     */
    record Table(Header header, TextColumns text, Optional<CoordinateSystem> system) {}

    /** A row on its way, and why it is not a query if it is not. */
    private record Pending<Q>(Row row, Q query, String problem) {}

    private static final int ROWS_PER_REPORT = 256;

    private Progress progress = Progress.NONE;
    private Selection selection = Selection.ALL;
    private @Nullable TableFile review;
    private boolean keepsSystem;

    Batch() {}

    /** Sets who hears how many rows are done. */
    public final void reportTo(Progress progress) {
        this.progress = requireNonNull(progress);
    }

    /**
     * Writes only the status, the confidence, divisions and codes down to the township, and the columns named here. These
     * may be input columns, or finer results such as {@code result_lng}. A column of addresses is refused.
     */
    public final void deidentify(List<String> keep) {
        selection = new Selection(selection.prefix(), selection.results(), Optional.of(List.copyOf(keep)));
    }

    /** Starts the result columns' names with something other than {@code result_}, as a second batch over a table must. */
    public final void prefix(String prefix) {
        selection = new Selection(requireNonNull(prefix), selection.results(), selection.keep());
    }

    /** Writes only these result columns, in this order. Their names may leave out the prefix. */
    public final void columns(List<String> names) {
        selection = new Selection(selection.prefix(), List.copyOf(names), selection.keep());
    }

    /** Writes GeoJSON in the system that the geocoder or the parser gives its points in, and not in WGS-84. */
    public final void keepCoordinateSystem() {
        keepsSystem = true;
    }

    /**
     * Also writes the distinct doubtful addresses to a file, for a person to decide and {@link LabelFile} to read back. It leaves
     * out the names and phones that were recognised, but is not de-identified. What people have already written in it stays,
     * and is read in the given table's encoding.
     */
    public final void review(TableFile file) {
        this.review = requireNonNull(file);
    }

    /** Runs a table. The output never replaces the input. */
    public final BatchSummary run(TableFile in, TableOutput out) throws IOException {
        out.requireOtherThan(in);
        if (review != null) {
            TableOutput.of(review.path()).requireOtherThan(in);
        }
        try (TableReader reader = new TableReader(in, layout())) {
            TextColumns text = new TextColumns(reader.header());
            reader.requireOneText();
            reader.requireOneColumnEach(text.fields());
            reader.requireOneColumnEach(
                    layout().needs().stream().flatMap(List::stream).toList());
            Projection<R> projection = project(reader.header(), out);
            if (!projection.clashes().isEmpty()) {
                throw new TableException(
                        in.path(),
                        "already has a column " + projection.clashes().get(0)
                                + "; give the new ones another --prefix, such as geo_");
            }
            text.notes().forEach(in::note);
            Table table = new Table(reader.header(), text, reader.coordinateSystem());
            return run(table, reader.rows(), projection, projection.schema(reader.runsFormulas()), out);
        }
    }

    /** Runs some texts as if they were a table's cells, row by row: a {@code query}, a {@code location}, or {@code left} and {@code right}. */
    public final BatchSummary run(List<String> texts, TableOutput out) throws IOException {
        int width = textColumns().size();
        if (texts.size() % width != 0) {
            throw new IllegalArgumentException("each row needs a text for each of " + textColumns());
        }
        Header header = new Header(Column.named(textColumns()), layout(), Map.of());
        Projection<R> projection = project(header, out);
        return run(
                new Table(header, new TextColumns(header), Optional.empty()),
                IntStream.range(0, texts.size() / width)
                        .mapToObj(i -> Row.of(0, texts.subList(i * width, (i + 1) * width))),
                projection,
                projection.schema(false),
                out);
    }

    abstract Layout layout();

    /** Names the columns of texts that come without a table. */
    List<String> textColumns() {
        return List.of(this instanceof ReverseBatch ? "location" : "query");
    }

    /** Returns what the summary counts a result as, if it is not counted by its status. */
    Optional<String> kind(R result) {
        return Optional.empty();
    }

    /** Makes a query of a row, or throws {@link IllegalArgumentException} with the cause. */
    abstract Q query(Table table, Row row);

    /** Returns a query that costs little, to hold the place of a row that is none. */
    abstract Q placeholder();

    abstract Stream<R> answer(Stream<Q> queries);

    abstract R invalid(String message);

    abstract Outcome outcome(R result);

    /** Returns the result's columns. A coarse one stops at the township, unless the selection allows it in full. */
    abstract List<ResultColumn<R>> columns(Selection selection, UnaryOperator<Location> toOutput);

    /** Returns the system to convert the results' points from, or nothing to write them as they are. */
    abstract Optional<CoordinateSystem> resultSystem();

    /** Returns the text of the review row that a doubtful result belongs to. */
    abstract String reviewText(Q query, R result);

    /** Returns the pieces of a result's text, if they are known. */
    List<Part> parts(R result) {
        return List.of();
    }

    /** Returns what a person may choose among for a doubtful result, likeliest first. */
    abstract List<ReviewFile.Choice> choices(R result);

    abstract Map<String, String> versions();

    private Projection<R> project(Header header, TableOutput out) {
        Optional<CoordinateSystem> from = out.isGeoJson() && !keepsSystem ? resultSystem() : Optional.empty();
        // RFC 7946 requires WGS-84.
        Conversion toOutput = from.map(system -> new Conversion(system, CoordinateSystem.WGS84))
                .orElse(Conversion.NONE);
        return new Projection<>(header, columns(selection, toOutput::apply), selection, out.isGeoJson());
    }

    private BatchSummary run(Table table, Stream<Row> rows, Projection<R> projection, Schema schema, TableOutput out)
            throws IOException {
        boolean deidentified = selection.keep().isPresent();
        Stream<Row> safe = deidentified ? withoutShifted(rows, table, projection) : rows;
        ReviewFile doubts = review == null ? null : new ReviewFile(review);
        BatchSummary.Tally tally = new BatchSummary.Tally();
        Queue<Pending<Q>> pending = new ArrayDeque<>();
        out.write(schema, sink -> {
            long done = 0;
            for (Iterator<R> results = answer(safe.map(row -> enqueue(table, row, pending)))
                            .iterator();
                    results.hasNext(); ) {
                R answered = results.next();
                Pending<Q> next = pending.remove();
                R result = next.problem().isEmpty() ? answered : invalid(next.problem());
                if (sink instanceof TextSink text && !deidentified) {
                    text.headline(table.text().text(next.row()), parts(result));
                }
                projection.write(next.row(), result, sink);
                Outcome outcome = outcome(result);
                tally.add(outcome);
                kind(result).ifPresent(tally::addKind);
                if (!next.problem().isEmpty()) {
                    tally.addUnreadable(next.row().number(), next.problem());
                }
                if (doubts != null && outcome.isDoubtful()) {
                    doubts.add(reviewText(next.query(), result), outcome.status(), () -> choices(result));
                }
                if (++done % ROWS_PER_REPORT == 0) {
                    progress.update("Rows", done, -1);
                }
            }
            if (done > ROWS_PER_REPORT) {
                progress.update("Rows", done, -1);
            }
        });
        if (doubts != null) {
            doubts.write();
        }
        return tally.summary(versions());
    }

    private static Stream<Row> withoutShifted(Stream<Row> rows, Table table, Projection<?> projection) {
        Alignment alignment = new Alignment(table.header());
        return rows.map(row -> projection.withoutShifted(row, alignment.cellsInPlace(row)));
    }

    private Q enqueue(Table table, Row row, Queue<Pending<Q>> pending) {
        try {
            Q query = query(table, row.requireSound());
            pending.add(new Pending<>(row, query, ""));
            return query;
        } catch (IllegalArgumentException bad) {
            pending.add(new Pending<>(row, placeholder(), String.valueOf(bad.getMessage())));
            return placeholder();
        }
    }
}
