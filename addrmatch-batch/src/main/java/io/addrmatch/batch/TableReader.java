package io.addrmatch.batch;

import static java.util.Objects.requireNonNull;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.BufferedReader;
import java.io.Closeable;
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
import org.jspecify.annotations.Nullable;

/** Reads a table's rows one by one. The columns that are looked for show which line is the header, and its separator. */
final class TableReader implements Closeable {
    private static final String SEPARATORS = ",;\t|";
    private static final int HEADER_WITHIN_ROWS = 20;
    private static final int HEADER_WITHIN_CHARS = 1 << 16;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final TableFile file;
    private final BufferedReader text;
    private final char separator;
    private final Iterator<CsvRecord> records;
    private final List<String> header;
    private long line;

    TableReader(TableFile file, List<Column> required) throws IOException {
        this.file = file;
        if (Files.isDirectory(file.path())) {
            throw new TableException(file.path(), "is a folder, not a file");
        }
        text = Files.newBufferedReader(file.path(), file.encoding());
        try {
            separator = findSeparator(peek(), required);
            records = format(separator)
                    .allowUnclosedQuote(false)
                    .ofCsvRecord(text)
                    .iterator();
            header = requireNonNull(findHeader(records, required));
        } catch (IOException e) {
            text.close();
            throw explain(e);
        }
    }

    List<String> header() {
        return header;
    }

    /** Returns the next row, or null after the last. An empty line is a row only in a table of one column. */
    private @Nullable Row next() throws IOException {
        try {
            List<String> cells;
            do {
                if (!records.hasNext()) {
                    return null;
                }
                CsvRecord record = records.next();
                line = record.getStartingLineNumber();
                cells = new ArrayList<>(record.getFields());
            } while (header.size() > 1 && cells.size() == 1 && cells.get(0).isEmpty());
            while (cells.size() > header.size() && cells.get(cells.size() - 1).isBlank()) {
                cells.remove(cells.size() - 1);
            }
            while (cells.size() < header.size()) {
                cells.add("");
            }
            // Cells beyond the header's are joined to the last one, so that they are kept and no column shifts.
            List<String> last = cells.subList(header.size() - 1, cells.size());
            boolean overflows = last.size() > 1 && header.size() > 1;
            String joined = String.join(String.valueOf(separator), last);
            last.clear();
            cells.add(joined);
            return new Row(line, cells, overflows);
        } catch (UncheckedIOException e) {
            throw explain(e.getCause());
        } catch (CsvParseException e) {
            // The library's message quotes the row, so it is left out.
            throw new TableException(
                    file.path(),
                    "the row after line " + line + " has a quote that is never closed, or text after a closing quote");
        }
    }

    /** Returns the remaining rows lazily. A failure to read is an {@link UncheckedIOException}. */
    Stream<Row> rows() {
        return Stream.generate(this::nextUnchecked)
                .takeWhile(Optional::isPresent)
                .map(Optional::get);
    }

    /** Returns the remaining rows that have anything in them. */
    List<Row> filledRows() throws IOException {
        try {
            return rows().filter(row -> !row.cells().stream().allMatch(String::isBlank))
                    .toList();
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }

    /** Makes a value of each row of a file, given the header. What is refused fails the call, with the row's number. */
    static <T> List<T> readAll(TableFile file, List<Column> required, BiFunction<List<String>, Row, T> reader)
            throws IOException {
        try (TableReader table = new TableReader(file, required)) {
            List<T> values = new ArrayList<>();
            for (Row row : table.filledRows()) {
                try {
                    values.add(reader.apply(table.header, row.requireAligned()));
                } catch (IllegalArgumentException bad) {
                    throw new TableException(file.path(), row + ": " + bad.getMessage());
                }
            }
            return values;
        }
    }

    private Optional<Row> nextUnchecked() {
        try {
            return Optional.ofNullable(next());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    /** Returns the start of the text, and leaves the reader before it but behind any byte-order mark. */
    private String peek() throws IOException {
        text.mark(HEADER_WITHIN_CHARS + 1);
        char[] start = new char[HEADER_WITHIN_CHARS];
        int length = Math.max(0, text.read(start));
        text.reset();
        int skipped = (int) text.skip(start[0] == BYTE_ORDER_MARK ? 1 : 0);
        return new String(start, skipped, length - skipped);
    }

    private char findSeparator(String start, List<Column> required) throws TableException {
        for (int i = 0; i < SEPARATORS.length(); i++) {
            if (findHeader(format(SEPARATORS.charAt(i)).ofCsvRecord(start).iterator(), required) != null) {
                return SEPARATORS.charAt(i);
            }
        }
        throw new TableException(
                file.path(),
                "none of the first " + HEADER_WITHIN_ROWS + " rows is a header with the columns " + required);
    }

    private @Nullable List<String> findHeader(Iterator<CsvRecord> rows, List<Column> required) {
        try {
            for (int i = 0; i < HEADER_WITHIN_ROWS && rows.hasNext(); i++) {
                CsvRecord row = rows.next();
                line = row.getStartingLineNumber();
                if (required.stream().allMatch(column -> column.in(row.getFields()) >= 0)) {
                    return row.getFields();
                }
            }
            return null;
        } catch (CsvParseException otherSeparator) {
            return null;
        }
    }

    private static CsvReader.CsvReaderBuilder format(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }

    private IOException explain(@Nullable IOException cause) {
        return cause instanceof CharacterCodingException
                ? new TableException(
                        file.path(),
                        "is not " + file.encoding() + " text; give its encoding, such as --encoding GB18030"
                                + " for a CSV file from Chinese Excel. A workbook must be saved as CSV first.")
                : requireNonNull(cause);
    }
}
