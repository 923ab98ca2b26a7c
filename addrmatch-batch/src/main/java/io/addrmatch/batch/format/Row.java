package io.addrmatch.batch.format;

import java.util.List;
import java.util.function.IntPredicate;

/**
 * One row of a table.
 *
 * @param number the line or the row that it starts on
 * @param literals which cells are JSON values other than strings, such as numbers. An empty one stands for null.
 * @param problem why it cannot be used, or empty
 * @param aligned whether the cells are surely in their own columns
 */
public record Row(long number, List<String> cells, IntPredicate literals, String problem, boolean aligned) {
    public static final IntPredicate ALL_TEXT = column -> false;

    public Row(long number, List<String> cells, IntPredicate literals, String problem) {
        this(number, cells, literals, problem, true);
    }

    public static Row of(long number, List<String> cells) {
        return new Row(number, cells, ALL_TEXT, "");
    }

    /** Returns a cell without the space around it. That of column -1 is empty. */
    public String get(int column) {
        return column < 0 ? "" : cells.get(column).strip();
    }

    public boolean isBlank() {
        for (String cell : cells) {
            if (!cell.isBlank()) {
                return false;
            }
        }
        return problem.isEmpty();
    }

    /** Throws {@link IllegalArgumentException} if the row has a problem. */
    public Row requireSound() {
        if (!problem.isEmpty()) {
            throw new IllegalArgumentException(problem);
        }
        return this;
    }

    @Override
    public String toString() {
        return "row " + number;
    }
}
