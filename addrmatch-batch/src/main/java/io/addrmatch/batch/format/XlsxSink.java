package io.addrmatch.batch.format;

import java.io.IOException;
import java.io.OutputStream;
import java.math.BigDecimal;
import java.util.List;
import java.util.function.IntPredicate;
import org.dhatim.fastexcel.RichText;
import org.dhatim.fastexcel.Workbook;
import org.dhatim.fastexcel.Worksheet;

/** Streams a workbook in which text is text, and never a number or a formula. A full sheet is continued on another. */
final class XlsxSink implements RowSink {
    private static final int ROWS_PER_SHEET = 1 << 20;
    private static final int LONGEST_CELL = 32_767;
    private static final int ROWS_PER_FLUSH = 1000;

    private final Workbook workbook;
    private final List<String> header;
    private Worksheet sheet;
    private int sheets;
    private int row;

    XlsxSink(OutputStream out, List<String> header) throws IOException {
        this.workbook = new Workbook(out, "addrmatch", "1.0");
        this.header = header;
        this.sheet = nextSheet();
        write(header, Row.ALL_TEXT);
    }

    @Override
    public void write(List<String> cells, IntPredicate literals) throws IOException {
        if (row == ROWS_PER_SHEET) {
            sheet.finish();
            sheet = nextSheet();
            write(header, Row.ALL_TEXT);
        }
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            if (cell.length() > LONGEST_CELL) {
                throw new FormatException("row " + (row + 1) + " has a cell of over " + LONGEST_CELL
                        + " characters, which a workbook cannot hold; write CSV");
            } else if (literals.test(i) && XlsxCells.isPlainNumber(cell)) {
                sheet.value(row, i, new BigDecimal(cell));
            } else if (!cell.equals(cell.trim())) {
                // Only in this form does the library mark the space around a text as part of it.
                sheet.inlineString(
                        row,
                        i,
                        RichText.builder().run(XlsxCells.escape(cell)).end().build());
            } else if (!cell.isEmpty()) {
                sheet.inlineString(row, i, XlsxCells.escape(cell));
            }
        }
        if (++row % ROWS_PER_FLUSH == 0) {
            sheet.flush();
        }
    }

    @Override
    public void finish() throws IOException {
        workbook.finish();
    }

    private Worksheet nextSheet() {
        Worksheet next = workbook.newWorksheet(++sheets == 1 ? "results" : "results " + sheets);
        next.freezePane(0, 1);
        row = 0;
        return next;
    }
}
