package io.addrmatch.batch;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import io.addrmatch.Progress;
import io.addrmatch.Status;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/**
 * Runs a file of texts through a geocoder or a parser in constant memory. The output is CSV with every input row and
 * column, in order, followed by the {@code result_} columns. A row that cannot be read as a query is {@link
 * Status#INVALID}, and the batch goes on.
 *
 * @param <Q> a query
 * @param <R> its result
 */
public abstract sealed class Batch<Q, R> permits GeocodeBatch, ParseBatch {
    /** A row on its way, and why it is not a query if it is not. */
    private record Pending(Row row, String problem) {}

    private Progress progress = Progress.NONE;

    Batch() {}

    /** Sets who hears how many rows are done. */
    public final void reportTo(Progress progress) {
        this.progress = requireNonNull(progress);
    }

    /** Writes a UTF-8 file that appears whole or not at all, and returns how many rows got each status. */
    public final Map<Status, Long> run(TableFile in, String column, Path out) throws IOException {
        return WholeFile.write(out, in.path(), writer -> run(in, column, writer));
    }

    /** Writes to a writer that the caller closes, and returns how many rows got each status. */
    public final Map<Status, Long> run(TableFile in, String column, Writer out) throws IOException {
        Column text = Column.named(column);
        try (TableReader reader = new TableReader(
                in, Stream.concat(Stream.of(text), otherColumns().stream()).toList())) {
            for (String name : resultHeader()) {
                if (Column.named(name).in(reader.header()) >= 0) {
                    throw new TableException(in.path(), "already has a column " + name + "; rename or remove it");
                }
            }
            return run(reader.header(), text, reader.rows(), out);
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** Writes the results of some texts as if they were a file's one column, {@code query}. */
    public final Map<Status, Long> run(List<String> texts, Writer out) throws IOException {
        return run(
                List.of("query"),
                Column.named("query"),
                texts.stream().map(text -> new Row(0, List.of(text), false)),
                out);
    }

    /** Returns the input columns that queries are made from, besides the text. */
    abstract List<Column> otherColumns();

    /** Returns what makes a text and its row into a query, or throws {@link IllegalArgumentException} with the cause. */
    abstract BiFunction<String, Row, Q> queryReader(List<String> header);

    abstract Stream<R> answer(Stream<Q> queries);

    abstract R invalid(String message);

    abstract Status status(R result);

    /** Returns the names of the result's columns, without their prefix. */
    abstract List<String> columns();

    abstract List<String> cells(R result);

    private List<String> resultHeader() {
        return columns().stream().map(name -> "result_" + name).toList();
    }

    private Map<Status, Long> run(List<String> header, Column text, Stream<Row> rows, Writer out) throws IOException {
        CsvWriter csv = CsvWriter.builder().lineDelimiter(LineDelimiter.LF).build(out);
        csv.writeRecord(Stream.concat(header.stream(), resultHeader().stream()).toList());
        int textAt = text.in(header);
        BiFunction<String, Row, Q> reader = queryReader(header);
        Q nothing = reader.apply("", new Row(0, Collections.nCopies(header.size(), ""), false));
        Queue<Pending> pending = new ArrayDeque<>();
        Stream<Q> queries = rows.map(row -> {
            try {
                Q query = reader.apply(row.requireAligned().get(textAt), row);
                pending.add(new Pending(row, ""));
                return query;
            } catch (IllegalArgumentException bad) {
                pending.add(new Pending(row, String.valueOf(bad.getMessage())));
                return nothing;
            }
        });
        Map<Status, Long> counts = new EnumMap<>(Status.class);
        long done = 0;
        for (Iterator<R> results = answer(queries).iterator(); results.hasNext(); ) {
            R answered = results.next();
            Pending next = pending.remove();
            R result = next.problem().isEmpty() ? answered : invalid(next.problem());
            CsvWriter.CsvWriterRecord record = csv.writeRecord();
            next.row().cells().forEach(record::writeField);
            cells(result).forEach(record::writeField);
            record.endRecord();
            counts.merge(status(result), 1L, Long::sum);
            progress.update("Rows", ++done, -1);
        }
        csv.flush();
        return counts;
    }
}
