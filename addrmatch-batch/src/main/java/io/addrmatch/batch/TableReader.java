package io.addrmatch.batch;

import static java.util.Objects.requireNonNull;

import io.addrmatch.batch.format.FormatException;
import io.addrmatch.batch.format.Row;
import io.addrmatch.batch.format.RowSource;
import java.io.Closeable;
import java.io.EOFException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import java.util.zip.ZipException;

/** Reads the rows of a table in any format, and explains what goes wrong. */
final class TableReader implements Closeable {
    /** The most rows of a table that is held in memory. */
    static final int MOST_ROWS = 20_000_000;

    private final TableFile file;
    private final RowSource source;
    private final Header header;

    TableReader(TableFile file, Layout layout) throws IOException {
        this.file = file;
        if (Files.isDirectory(file.path())) {
            throw new TableException(file.path(), "is a folder, not a file");
        }
        try {
            source = file.open(layout.wanted(file.fields()));
        } catch (IOException | UncheckedIOException e) {
            throw explain(e);
        }
        header = new Header(source.header(), layout, file.fields());
    }

    /** Makes a value of each row of a file. What is refused fails the call, with the row's number. */
    static <T> List<T> readAll(TableFile file, Layout layout, BiFunction<Header, Row, Optional<T>> reader)
            throws IOException {
        try (TableReader table = new TableReader(file, layout)) {
            List<T> values = new ArrayList<>();
            for (Row row : table.filledRows()) {
                try {
                    reader.apply(table.header, row.requireSound()).ifPresent(values::add);
                } catch (IllegalArgumentException bad) {
                    throw new TableException(file.path(), row + ": " + bad.getMessage());
                }
            }
            return values;
        }
    }

    boolean hasOtherSheets() {
        return source.hasOtherSheets();
    }

    Header header() {
        return header;
    }

    /**
     * Returns the remaining rows lazily. An empty one is a row only in a table of one column, where it is an empty text. A
     * failure to read is an {@link UncheckedIOException}.
     */
    Stream<Row> rows() {
        return Stream.generate(this::next)
                .takeWhile(Optional::isPresent)
                .map(Optional::get)
                .filter(row -> header.names().size() == 1 || !row.isBlank());
    }

    /** Returns the remaining rows that have anything in them, or refuses a table that the heap could not hold. */
    List<Row> filledRows() throws IOException {
        List<Row> filled = new ArrayList<>();
        long bytes = 0;
        try {
            for (Iterator<Row> all = rows().filter(row -> !row.isBlank()).iterator(); all.hasNext(); ) {
                Row row = all.next();
                filled.add(row);
                bytes += heapFor(row);
                if (filled.size() > MOST_ROWS) {
                    throw new TableException(file.path(), "has over " + MOST_ROWS + " rows");
                }
                if (bytes > Runtime.getRuntime().maxMemory() / 2) {
                    throw new TableException(
                            file.path(),
                            "is too large for the heap from " + row + " on; allow more, as in JAVA_OPTS=-Xmx8g");
                }
            }
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
        return filled;
    }

    @Override
    public void close() throws IOException {
        source.close();
    }

    /** About what a row takes, with the objects around its characters. */
    private static long heapFor(Row row) {
        return 100
                + row.cells().stream()
                        .mapToLong(cell -> 48 + 2L * cell.length())
                        .sum();
    }

    private Optional<Row> next() {
        try {
            return Optional.ofNullable(source.next());
        } catch (IOException | UncheckedIOException e) {
            throw new UncheckedIOException(explain(e));
        }
    }

    private IOException explain(Exception thrown) {
        IOException cause = thrown instanceof UncheckedIOException unchecked
                ? requireNonNull(unchecked.getCause())
                : (IOException) thrown;
        if (cause instanceof CharacterCodingException) {
            return new TableException(
                    file.path(),
                    "is not " + file.input().encoding()
                            + " text; give its encoding, such as --encoding GB18030 for CSV from Chinese Excel (--review-encoding for a review file), or its format, such as --in-format xlsx");
        }
        if (cause instanceof ZipException || cause instanceof EOFException) {
            return new TableException(file.path(), "is cut short, or is not gzipped");
        }
        return cause instanceof FormatException
                ? new TableException(file.path(), String.valueOf(cause.getMessage()))
                : cause;
    }
}
