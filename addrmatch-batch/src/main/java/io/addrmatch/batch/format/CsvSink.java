package io.addrmatch.batch.format;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.function.IntPredicate;

/** Writes delimited text in UTF-8. */
final class CsvSink implements RowSink {
    private final CsvWriter csv;
    private final int verbatim;
    private final String[] fields;

    CsvSink(OutputStream out, char separator, List<String> header, int verbatim) {
        this.csv = CsvWriter.builder()
                .fieldSeparator(separator)
                .lineDelimiter(LineDelimiter.LF)
                .build(out);
        this.verbatim = verbatim;
        this.fields = new String[header.size()];
        csv.writeRecord(header);
    }

    @Override
    public void write(List<String> cells, IntPredicate literals) {
        for (int i = 0; i < fields.length; i++) {
            String cell = cells.get(i);
            fields[i] = i >= verbatim && Formulas.isOne(cell) && !literals.test(i) ? Formulas.guard(cell) : cell;
        }
        csv.writeRecord(fields);
    }

    @Override
    public void finish() throws IOException {
        csv.flush();
    }
}
