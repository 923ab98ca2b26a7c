package io.addrmatch.batch;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Progress;
import io.addrmatch.Status;
import io.addrmatch.batch.format.Row;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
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
public abstract sealed class Batch<Q, R> permits GeocodeBatch, ParseBatch, ReverseBatch {
    /** A row on its way, and why it is not a query if it is not. */
    private record Pending(Row row, String problem) {}

    private static final int ROWS_PER_REPORT = 256;

    private Progress progress = Progress.NONE;
    private @Nullable List<String> keep;
    private @Nullable TableFile review;

    Batch() {}

    /** Sets who hears how many rows are done. */
    public final void reportTo(Progress progress) {
        this.progress = requireNonNull(progress);
    }

    /**
     * Writes only the status, the confidence, divisions and codes down to the township, and the columns named here. These
     * may be input columns, or finer results such as {@code result_lng}.
     */
    public final void deidentify(List<String> keep) {
        this.keep = List.copyOf(keep);
    }

    /**
     * Also writes the distinct doubtful texts to a file, for a person to decide and {@link LabelFile} to read back. It is never
     * de-identified. What people have already written in it stays, and is read in the given table's encoding.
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
            for (ResultColumn<R> column : columns(List.of())) {
                if (reader.header().position(column.name()) >= 0) {
                    throw new TableException(
                            in.path(), "already has a column " + column.name() + "; rename or remove it");
                }
            }
            List<String> rivals = reader.header().candidates(Field.TEXT);
            if (rivals.size() > 1 && !in.fields().containsKey(Field.TEXT.toString())) {
                throw new TableException(
                        in.path(), "has the columns " + rivals + "; rename one, or name the one to use with --column");
            }
            return run(reader.header(), reader.rows(), out);
        }
    }

    /** Runs some texts as if they were a table's one column: {@code query} or, for points, {@code location}. */
    public final BatchSummary run(List<String> texts, TableOutput out) throws IOException {
        Header header = new Header(List.of(this instanceof ReverseBatch ? "location" : "query"), layout(), Map.of());
        return run(header, texts.stream().map(text -> Row.of(0, List.of(text))), out);
    }

    abstract Layout layout();

    /** Makes a query of a row, or throws {@link IllegalArgumentException} with the cause. */
    abstract Q query(Header header, Row row);

    /** Returns a query that costs little, to hold the place of a row that is none. */
    abstract Q placeholder();

    abstract Stream<R> answer(Stream<Q> queries);

    abstract R invalid(String message);

    abstract Outcome outcome(R result);

    /** Returns the result's columns, with the coarse ones that are not among {@code whole} cut down to the township. */
    abstract List<ResultColumn<R>> columns(@Nullable List<String> whole);

    /** Returns what a person may choose among for a doubtful result, likeliest first. */
    abstract List<ReviewFile.Choice> choices(R result);

    abstract Map<String, String> versions();

    private BatchSummary run(Header header, Stream<Row> rows, TableOutput out) throws IOException {
        Projection<R> projection =
                keep == null ? Projection.all(header, columns(null)) : Projection.allowing(keep, header, columns(keep));
        ReviewFile doubts = review == null ? null : new ReviewFile(review);
        BatchSummary.Tally tally = new BatchSummary.Tally();
        Queue<Pending> pending = new ArrayDeque<>();
        out.write(projection.header(), projection.inputCount(), sink -> {
            long done = 0;
            for (Iterator<R> results = answer(rows.map(row -> enqueue(header, row, pending)))
                            .iterator();
                    results.hasNext(); ) {
                R answered = results.next();
                Pending next = pending.remove();
                R result = next.problem().isEmpty() ? answered : invalid(next.problem());
                projection.write(next.row(), result, sink);
                Outcome outcome = outcome(result);
                tally.add(outcome);
                if (!next.problem().isEmpty()) {
                    tally.addUnreadable(next.row().number(), next.problem());
                }
                if (doubts != null && outcome.isDoubtful()) {
                    doubts.add(header.get(next.row(), Field.TEXT), outcome.status(), () -> choices(result));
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

    private Q enqueue(Header header, Row row, Queue<Pending> pending) {
        try {
            if (keep != null && !row.aligned()) {
                throw new IllegalArgumentException(
                        "it has another number of cells than the header, or the row before has too few");
            }
            Q query = query(header, row.requireSound());
            pending.add(new Pending(row, ""));
            return query;
        } catch (IllegalArgumentException bad) {
            pending.add(new Pending(row, String.valueOf(bad.getMessage())));
            return placeholder();
        }
    }
}
