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
import org.jspecify.annotations.Nullable;

/** Reads a table's rows one by one. The columns that are looked for show which line is the header, and its separator. */
final class TableReader implements Closeable {
    private static final String SEPARATORS = ",;\t|";
    private static final int HEADER_WITHIN_LINES = 20;
    private static final int HEADER_WITHIN_CHARS = 1 << 16;
    private static final char BYTE_ORDER_MARK = '\uFEFF';

    private final TableFile file;
    private final BufferedReader text;
    private final Iterator<CsvRecord> records;
    private final List<String> header;
    private final long headerLine;

    private record Header(long line, char separator, List<String> names) {}

    TableReader(TableFile file, List<Column> required) throws IOException {
        this.file = file;
        if (Files.isDirectory(file.path())) {
            throw new TableException(file.path(), "is a folder, not a file");
        }
        text = Files.newBufferedReader(file.path(), file.encoding());
        try {
            Header found = findHeader(required);
            header = found.names();
            headerLine = found.line();
            records = format(found.separator())
                    .allowUnclosedQuote(false)
                    .skipEmptyLines(header.size() > 1)
                    .ofCsvRecord(text)
                    .iterator();
        } catch (IOException e) {
            text.close();
            throw explain(e);
        }
    }

    List<String> header() {
        return header;
    }

    /** Returns the next row, or null after the last. An empty line is a row only in a table of one column. */
    @Nullable
    Row next() throws IOException {
        try {
            if (!records.hasNext()) {
                return null;
            }
            CsvRecord record = records.next();
            List<String> cells = new ArrayList<>(record.getFields());
            while (cells.size() > header.size() && cells.get(cells.size() - 1).isBlank()) {
                cells.remove(cells.size() - 1);
            }
            while (cells.size() < header.size()) {
                cells.add("");
            }
            return new Row(headerLine + record.getStartingLineNumber(), cells, cells.size() > header.size());
        } catch (UncheckedIOException e) {
            throw explain(e.getCause());
        } catch (CsvParseException e) {
            throw new TableException(
                    file.path(),
                    "a cell opens a quote that is never closed, or has text after its closing quote (" + e.getMessage()
                            + ", counted from the header)");
        }
    }

    /** Returns the remaining rows that have anything in them. */
    List<Row> filledRows() throws IOException {
        List<Row> rows = new ArrayList<>();
        for (Row row = next(); row != null; row = next()) {
            if (!row.cells().stream().allMatch(String::isBlank)) {
                rows.add(row);
            }
        }
        return rows;
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private Header findHeader(List<Column> required) throws IOException {
        for (int number = 1; number <= HEADER_WITHIN_LINES; number++) {
            String line = text.readLine();
            if (line == null || line.length() > HEADER_WITHIN_CHARS) {
                break;
            }
            line = line.replace(String.valueOf(BYTE_ORDER_MARK), "");
            for (int i = 0; i < SEPARATORS.length() && !line.isBlank(); i++) {
                List<String> names = split(line, SEPARATORS.charAt(i));
                if (required.stream().allMatch(column -> column.in(names) >= 0)) {
                    return new Header(number, SEPARATORS.charAt(i), names);
                }
            }
        }
        throw new TableException(
                file.path(),
                "none of the first " + HEADER_WITHIN_LINES + " lines is a header with the columns " + required);
    }

    private static List<String> split(String line, char separator) {
        try {
            return format(separator).ofSingleCsvRecord(line).getFields();
        } catch (CsvParseException otherSeparator) {
            return List.of();
        }
    }

    private static CsvReader.CsvReaderBuilder format(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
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
