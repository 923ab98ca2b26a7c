package io.addrmatch.batch;

import io.addrmatch.batch.format.Row;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The first few short values of each column, which for a column such as a ward are all of them. Not thread-safe. */
final class ColumnValues {
    private static final int MOST_VALUES = 100;
    private static final int LONGEST_VALUE = 20;
    private static final int MOST_COLUMNS = 200;

    private final List<Set<String>> columns = new ArrayList<>();

    void add(Row row) {
        for (int column = 0; column < Math.min(MOST_COLUMNS, row.cells().size()); column++) {
            if (column == columns.size()) {
                columns.add(new HashSet<>());
            }
            String cell = row.get(column);
            if (columns.get(column).size() < MOST_VALUES && !cell.isEmpty() && cell.length() <= LONGEST_VALUE) {
                columns.get(column).add(cell);
            }
        }
    }

    boolean had(int column, String cell) {
        return column < columns.size() && columns.get(column).contains(cell);
    }
}
