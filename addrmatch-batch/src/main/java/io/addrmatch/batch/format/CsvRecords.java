package io.addrmatch.batch.format;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import java.io.Reader;
import java.util.Iterator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads records as RFC 4180 quotes them, and refuses a quoted cell that seems to have swallowed rows. */
final class CsvRecords implements Records {
    private final Iterator<CsvRecord> records;
    private final String delimiter;
    private final boolean multiline;
    private long line;

    CsvRecords(Reader text, String delimiter, boolean multiline) {
        this.records = CsvReader.builder()
                .fieldSeparator(delimiter)
                .skipEmptyLines(false)
                .allowUnclosedQuote(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .ofCsvRecord(text)
                .iterator();
        this.delimiter = delimiter;
        this.multiline = multiline;
    }

    @Override
    public @Nullable List<String> next(int width) throws FormatException {
        CsvRecord record;
        try {
            if (!records.hasNext()) {
                return null;
            }
            record = records.next();
        } catch (CsvParseException e) {
            // The library's message quotes the row, so it is left out.
            throw new FormatException("the row after line " + line
                    + " has a quote that is never closed, text after a closing quote, or over 16,384 cells");
        }
        line = record.getStartingLineNumber();
        List<String> cells = record.getFields();
        if (!multiline && width > 1 && spansLines(cells) && swallowsRows(cells, width)) {
            throw SpannedLines.swallowed(line, cells);
        }
        return cells;
    }

    @Override
    public long line() {
        return line;
    }

    private static boolean spansLines(List<String> cells) {
        for (String cell : cells) {
            if (SpannedLines.hasBreak(cell)) {
                return true;
            }
        }
        return false;
    }

    /** An address may well have both commas and line breaks, so one line that looks whole is not enough by itself. */
    private boolean swallowsRows(List<String> cells, int width) {
        SpannedLines lines = SpannedLines.of(cells, delimiter, width);
        boolean enoughAreWhole =
                cells.size() == width ? lines.whole() > 1 && 2 * lines.whole() > lines.count() : lines.whole() > 0;
        return lines.holdsDelimiter() && (enoughAreWhole || lines.holdsAnotherId());
    }
}
