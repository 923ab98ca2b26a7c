package io.addrmatch.batch.format;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystemException;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.Cell;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.dhatim.fastexcel.reader.ReadingOptions;
import org.dhatim.fastexcel.reader.Sheet;
import org.dhatim.fastexcel.reader.SheetVisibility;
import org.jspecify.annotations.Nullable;

/** Streams one sheet of a workbook: the one that is named, or else the only visible one that has the header. */
final class XlsxSource implements RowSource {
    private static final ReadingOptions WITH_FORMATS = new ReadingOptions(true, true);

    private final ReadableWorkbook workbook;
    private final Iterator<org.dhatim.fastexcel.reader.Row> rows;
    private final int width;
    private final List<String> header;

    XlsxSource(Input input, Wanted wanted) throws IOException {
        workbook = open(input);
        try {
            Sheet sheet = choose(input.sheet(), wanted);
            // A note beside the table makes a column with no name.
            width = sheet.openStream().mapToInt(XlsxSource::width).max().orElse(0);
            rows = sheet.openStream().iterator();
            List<List<String>> first = firstRows(sheet, width);
            int at = wanted.find(first);
            if (at < 0) {
                throw wanted.notFound();
            }
            header = first.get(at);
            IntStream.rangeClosed(0, at).forEach(skipped -> rows.next());
        } catch (IOException | RuntimeException e) {
            workbook.close();
            throw e instanceof IOException known ? known : unreadable();
        }
    }

    @Override
    public List<String> header() {
        return header;
    }

    @Override
    public boolean hasOtherSheets() {
        return workbook.getSheets().count() > 1;
    }

    @Override
    public @Nullable Row next() throws IOException {
        try {
            return rows.hasNext() ? convert(rows.next(), width) : null;
        } catch (RuntimeException e) {
            throw unreadable();
        }
    }

    @Override
    public void close() throws IOException {
        workbook.close();
    }

    private static ReadableWorkbook open(Input input) throws IOException {
        try {
            if (input.isRepeatable() && !input.gzip()) {
                XlsxLimits.check(input.file());
                return new ReadableWorkbook(input.file().toFile(), WITH_FORMATS);
            }
            try (InputStream in = input.bytes()) {
                return new ReadableWorkbook(new ByteArrayInputStream(XlsxLimits.read(in)), WITH_FORMATS);
            }
        } catch (FormatException | FileSystemException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            throw unreadable();
        }
    }

    private Sheet choose(String name, Wanted wanted) throws IOException {
        if (!name.isEmpty()) {
            return workbook.findSheet(name)
                    .or(() ->
                            name.matches("\\d{1,4}") ? workbook.getSheet(Integer.parseInt(name) - 1) : Optional.empty())
                    .orElseThrow(() -> new FormatException("has no such sheet, but "
                            + names(workbook.getSheets().toList())));
        }
        List<Sheet> fitting = new ArrayList<>();
        for (Sheet sheet : workbook.getSheets().toList()) {
            if (sheet.getVisibility() == SheetVisibility.VISIBLE && wanted.find(firstRows(sheet, 0)) >= 0) {
                fitting.add(sheet);
            }
        }
        if (fitting.size() > 1) {
            throw new FormatException("has the columns on several sheets; give --sheet with one of " + names(fitting));
        }
        return fitting.stream().findFirst().orElseThrow(wanted::notFound);
    }

    private static List<List<String>> firstRows(Sheet sheet, int width) throws IOException {
        return sheet.openStream()
                .limit(HEADER_WITHIN_ROWS)
                .map(row -> convert(row, Math.max(width, width(row))).cells())
                .toList();
    }

    private static Row convert(org.dhatim.fastexcel.reader.Row row, int width) {
        List<String> cells = new ArrayList<>(width);
        BitSet numbers = new BitSet();
        for (int i = 0; i < width; i++) {
            Cell cell = row.hasCell(i) ? row.getCell(i) : null;
            cells.add(cell == null ? "" : XlsxCells.text(cell));
            numbers.set(i, cell != null && cell.getValue() instanceof Number && XlsxCells.isPlainNumber(cells.get(i)));
        }
        return new Row(row.getRowNum(), cells, numbers::get, "");
    }

    private static int width(org.dhatim.fastexcel.reader.Row row) {
        int width = row.getCellCount();
        while (width > 0
                && !(row.hasCell(width - 1) && !row.getCell(width - 1).getText().isEmpty())) {
            width--;
        }
        return width;
    }

    private static List<String> names(List<Sheet> sheets) {
        return sheets.stream().map(Sheet::getName).toList();
    }

    /** The library's own messages may quote a cell. */
    private static FormatException unreadable() {
        return new FormatException(
                "is not a readable .xlsx workbook: it is damaged, has a password, or is another kind of file");
    }
}
