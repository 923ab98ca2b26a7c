package io.addrmatch.batch;

import java.util.List;

/**
 * One row of a table, with as many cells as the header.
 *
 * @param number the line that it starts on
 * @param overflows whether it had cells beyond the header's, so that its columns may have shifted
 */
record Row(long number, List<String> cells, boolean overflows) {
    static final String OVERFLOW = "more cells than the header has; a separator inside a cell needs quotes";

    /** Returns a cell without the space around it. That of column -1 is empty. */
    String get(int column) {
        return column < 0 ? "" : cells.get(column).strip();
    }

    /** Throws {@link IllegalArgumentException} if the row overflows. */
    Row requireAligned() {
        if (overflows) {
            throw new IllegalArgumentException(OVERFLOW);
        }
        return this;
    }

    @Override
    public String toString() {
        return "row " + number;
    }
}
