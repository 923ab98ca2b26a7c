package io.addrmatch.batch.format;

import io.addrmatch.batch.format.Format.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Reads delimited text. The columns that are looked for show which line is the header, and its delimiter. A text with
 * neither has one address a line.
 */
final class DelimitedSource implements RowSource {
    /** Each line is one cell. */
    private static final Delimiter NONE = new Delimiter("", List.of());

    private record Start(Delimiter delimiter, HeaderRow header) {}

    private final RowReader text;
    private final String delimiter;
    private final Records records;
    private final Preamble preamble;
    private final int width;
    private final Wanted wanted;
    private final boolean multiline;

    DelimitedSource(Input input, Kind kind, Wanted wanted) throws IOException {
        this.wanted = wanted;
        multiline = input.dialect().multiline();
        text = input.text();
        try {
            Start start = kind == Kind.LINES
                    ? headless(NONE, 1, wanted)
                    : findStart(text.peek(), kind, input.dialect(), wanted);
            delimiter = start.delimiter().text();
            records = delimiter.isEmpty() ? new LineRecords(text) : Delimiter.records(text, delimiter, multiline);
            preamble = Preamble.of(start.header(), start.delimiter().firstRows());
            width = preamble.columns().size();
            for (int i = 0; i < start.header().end(); i++) {
                records.next(Records.UNKNOWN_WIDTH);
                text.passed(records.line());
            }
        } catch (IOException | RuntimeException e) {
            text.close();
            throw e;
        }
    }

    @Override
    public Preamble preamble() {
        return preamble;
    }

    @Override
    public boolean runsFormulas() {
        return !delimiter.isEmpty();
    }

    @Override
    public @Nullable Row next() throws IOException {
        List<String> cells = records.next(width);
        if (cells == null) {
            return null;
        }
        text.passed(records.line());
        if (width == 1 && !multiline && holdsAddresses(cells.get(0))) {
            throw SpannedLines.swallowed(records.line(), cells);
        }
        return cells.size() == width ? new Row(records.line(), cells, Row.ALL_TEXT, "", width) : fit(cells);
    }

    @Override
    public void close() throws IOException {
        text.close();
    }

    /** In a table of one column no delimiter shows that a quote has swallowed rows. One address may well take two lines. */
    private boolean holdsAddresses(String cell) {
        return SpannedLines.hasBreak(cell)
                && cell.lines().filter(wanted::looksLikeAddress).count() > 2;
    }

    /** Cells beyond the header's are joined to the last one, so that they are kept and no result column shifts. */
    private Row fit(List<String> found) {
        List<String> cells = new ArrayList<>(found);
        while (cells.size() > width && cells.get(cells.size() - 1).isBlank()) {
            cells.remove(cells.size() - 1);
        }
        while (cells.size() < width) {
            cells.add("");
        }
        List<String> last = cells.subList(width - 1, cells.size());
        boolean overflows = last.size() > 1 && width > 1;
        String joined = String.join(delimiter, last);
        last.clear();
        cells.add(joined);
        return new Row(
                records.line(),
                cells,
                Row.ALL_TEXT,
                overflows ? "more cells than the header has; a separator inside a cell needs quotes" : "",
                width == 1 ? 1 : found.size());
    }

    private static Start findStart(String text, Kind kind, Dialect dialect, Wanted wanted) throws IOException {
        if (text.isBlank()) {
            throw new FormatException("is empty");
        }
        String own = kind == Kind.TSV ? "\t" : ",";
        List<Delimiter> delimiters = new ArrayList<>();
        for (String delimiter : dialect.delimiter().isEmpty() ? Delimiter.USUAL : List.of(dialect.delimiter())) {
            delimiters.add(delimiter.equals(own) ? 0 : delimiters.size(), Delimiter.tryOn(text, delimiter));
        }
        Optional<Start> headed = dialect.hasHeader() ? findHeader(delimiters, wanted) : Optional.empty();
        if (headed.isPresent()) {
            return headed.get();
        }
        // An address may have commas, but hardly a tab.
        Optional<Delimiter> table = delimiters.stream()
                .filter(Delimiter::makesTable)
                .max(Comparator.comparing((Delimiter one) ->
                                Character.isISOControl(one.text().charAt(0)))
                        .thenComparingInt(Delimiter::width));
        if (table.isPresent() && !dialect.hasHeader()) {
            return headless(table.get(), table.get().width(), wanted);
        }
        if (table.isEmpty() && (!dialect.hasHeader() || HeaderRow.ADDRESSES.fits(wanted))) {
            return headless(kind == Kind.TEXT ? NONE : delimiters.get(0), 1, wanted);
        }
        throw HeaderRow.notFound(table.orElse(delimiters.get(0)).firstRows(), wanted);
    }

    private static Optional<Start> findHeader(List<Delimiter> delimiters, Wanted wanted) throws FormatException {
        List<Start> found = new ArrayList<>();
        for (Delimiter delimiter : delimiters) {
            HeaderRow.find(delimiter.firstRows(), wanted).ifPresent(header -> found.add(new Start(delimiter, header)));
        }
        return found.stream()
                .max(Comparator.comparingLong((Start start) -> start.header().usualNames(wanted))
                        .thenComparingInt(start -> start.header().columns().size()));
    }

    private static Start headless(Delimiter delimiter, int width, Wanted wanted) throws FormatException {
        return new Start(delimiter, HeaderRow.absent(width, wanted).require(wanted));
    }
}
