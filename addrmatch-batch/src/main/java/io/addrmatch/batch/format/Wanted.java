package io.addrmatch.batch.format;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Tells a header from a title above it, by the columns that a reader needs. */
public record Wanted(Predicate<List<String>> isHeader, String columns) {
    /**
     * Returns which of a table's first rows is its header, or -1.
     *
     * @throws FormatException if the row under it could be too, as when a title has one of the names
     */
    int find(List<List<String>> rows) throws FormatException {
        int[] filled = IntStream.range(0, rows.size())
                .filter(i -> !rows.get(i).stream().allMatch(String::isBlank))
                .toArray();
        for (int i = 0; i < filled.length; i++) {
            List<String> row = rows.get(filled[i]);
            if (isHeader.test(row)) {
                List<String> next = i + 1 < filled.length ? rows.get(filled[i + 1]) : row;
                if (next.size() > 1 && !next.equals(row) && isHeader.test(next)) {
                    throw new FormatException(
                            "has two rows that could be the header; name a column that only the right one has, with --column or --field");
                }
                return filled[i];
            }
        }
        return -1;
    }

    FormatException notFound() {
        return new FormatException(
                "none of the first " + RowSource.HEADER_WITHIN_ROWS + " rows is a header with " + columns);
    }
}
