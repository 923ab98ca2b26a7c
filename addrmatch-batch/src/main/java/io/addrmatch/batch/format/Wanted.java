package io.addrmatch.batch.format;

import java.util.List;
import java.util.function.Predicate;

/** Tells a header from a title above it, by the columns that a reader needs. */
public record Wanted(Predicate<List<String>> isHeader, String columns) {
    FormatException notFound() {
        return new FormatException(
                "none of the first " + RowSource.HEADER_WITHIN_ROWS + " rows is a header with " + columns);
    }
}
