package io.addrmatch.batch.format;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads delimited text. The columns that are looked for show which line is the header, and its separator. */
final class CsvSource implements RowSource {
    private static final String SEPARATORS = ",;\t|";

    private record Start(char separator, int row, List<String> header) {}

    private final RowReader text;
    private final char separator;
    private final Iterator<CsvRecord> records;
    private final List<String> header;
    private long line;

    /** A short row may be the first half of one with a stray line break, and then the next is its second half. */
    private boolean afterShortRow;

    CsvSource(Input input, Wanted wanted) throws IOException {
        text = input.text();
        try {
            Start start = findStart(text.peek(), wanted);
            separator = start.separator();
            records = format(separator)
                    .allowUnclosedQuote(false)
                    .ofCsvRecord(text)
                    .iterator();
            header = start.header();
            for (int i = 0; i <= start.row(); i++) {
                read();
            }
        } catch (IOException | RuntimeException e) {
            text.close();
            throw e;
        }
    }

    @Override
    public List<String> header() {
        return header;
    }

    @Override
    public @Nullable Row next() throws IOException {
        CsvRecord record = read();
        if (record == null) {
            return null;
        }
        Row row = record.getFieldCount() == header.size() ? Row.of(line, record.getFields()) : fit(record.getFields());
        boolean isShort = record.getFieldCount() < header.size();
        boolean suspect = isShort || afterShortRow;
        afterShortRow = isShort && (afterShortRow || !row.isBlank());
        return suspect ? new Row(line, row.cells(), row.literals(), row.problem(), false) : row;
    }

    private @Nullable CsvRecord read() throws FormatException {
        try {
            if (!records.hasNext()) {
                return null;
            }
            CsvRecord record = records.next();
            line = record.getStartingLineNumber();
            text.passed(line);
            return record;
        } catch (CsvParseException e) {
            // The library's message quotes the row, so it is left out.
            throw new FormatException("the row after line " + line
                    + " has a quote that is never closed, text after a closing quote, or over 16,384 cells");
        }
    }

    /**
     * Cells beyond the header's are joined to the last one, so that they are kept and no result column shifts. Even the
     * first may be out of place, since the row may be the rest of the one before.
     */
    private Row fit(List<String> fields) {
        List<String> cells = new ArrayList<>(fields);
        while (cells.size() > header.size() && cells.get(cells.size() - 1).isBlank()) {
            cells.remove(cells.size() - 1);
        }
        while (cells.size() < header.size()) {
            cells.add("");
        }
        List<String> last = cells.subList(header.size() - 1, cells.size());
        boolean overflows = last.size() > 1 && header.size() > 1;
        String joined = String.join(String.valueOf(separator), last);
        last.clear();
        cells.add(joined);
        return new Row(
                line,
                cells,
                Row.ALL_TEXT,
                overflows ? "more cells than the header has; a separator inside a cell needs quotes" : "",
                header.size() == 1);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    private static Start findStart(String text, Wanted wanted) throws FormatException {
        for (int i = 0; i < SEPARATORS.length(); i++) {
            List<List<String>> rows = new ArrayList<>();
            try {
                format(SEPARATORS.charAt(i)).ofCsvRecord(text).stream()
                        .limit(HEADER_WITHIN_ROWS)
                        .forEach(row -> rows.add(row.getFields()));
            } catch (CsvParseException otherSeparator) {
                // The rows before the fault may still hold the header.
            }
            int row = wanted.find(rows);
            if (row >= 0) {
                return new Start(SEPARATORS.charAt(i), row, rows.get(row));
            }
        }
        throw wanted.notFound();
    }

    private static CsvReader.CsvReaderBuilder format(char separator) {
        return CsvReader.builder()
                .fieldSeparator(separator)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
    }
}
