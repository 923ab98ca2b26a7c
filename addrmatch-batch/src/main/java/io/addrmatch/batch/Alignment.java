package io.addrmatch.batch;

import static io.addrmatch.batch.format.Ids.areAlike;
import static io.addrmatch.batch.format.Ids.hasDigit;

import io.addrmatch.batch.format.Ids;
import io.addrmatch.batch.format.Row;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which cells of delimited text are surely in their own columns. Outside quotes, a delimiter in an address pushes its
 * rest into the next column, and a line break makes a row of it. Not thread-safe: it is given every row, in order.
 */
final class Alignment {
    private static final Pattern DELIMITER = Pattern.compile("[,;|\\t\\x01]");

    private final Header header;

    /** The columns of the address, which may be none. */
    private final List<Integer> text;

    private final int textStart;
    private final int textEnd;
    private final ColumnValues values = new ColumnValues();

    /** The last row that surely began on its own line. */
    private @Nullable Row lastGood;

    private @Nullable Row previous;

    Alignment(Header header) {
        this.header = header;
        text = header.positions(Field.TEXT);
        textStart = text.stream().mapToInt(column -> column).min().orElse(0);
        textEnd = text.stream().mapToInt(column -> column + 1).max().orElse(0);
    }

    /** Returns how many of the next row's cells, from the first, are in place. */
    int cellsInPlace(Row row) {
        int width = row.cells().size();
        if (row.found() == Row.FIXED) {
            return width;
        }
        boolean begins = row.found() <= width && beginsOnItsLine(row);
        previous = row;
        if (!begins) {
            return 0;
        }
        if (hasItsAddressElsewhere(row)) {
            return cellsLike(lastGood, row);
        }
        if (isShort(row)) {
            int alike = Math.max(1, cellsLike(lastGood, row));
            lastGood = row;
            return Math.max(alike, row.found() >= textEnd ? textEnd : 0);
        }
        if (isShifted(row)) {
            return textEnd;
        }
        lastGood = row;
        values.add(row);
        return width;
    }

    /** Returns whether a cell may be several rows between two stray quotes. */
    static boolean mayHoldRows(Row row, int column) {
        String cell = row.cells().get(column);
        return row.found() != Row.FIXED
                && (cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0)
                && DELIMITER.matcher(cell).find();
    }

    /** A short line may be either half of a broken row, and so the line after it may be the second half. */
    private boolean beginsOnItsLine(Row row) {
        return previous == null
                || (!isShort(row) && !isShort(previous))
                || cellsLike(lastGood, row) > 0
                || (inText(row, AddressCells::isAddress) && (cellsLike(previous, row) > 0 || hasAnIdInFront(row)));
    }

    /** Such an id may have any form. But B502 may be a room, so a second half is ruled out by the line above or by the address. */
    private boolean hasAnIdInFront(Row row) {
        Row above = previous;
        return above != null
                && (!isShort(above) || inText(row, AddressCells::startsAnAddress))
                && IntStream.range(0, textStart).anyMatch(column -> Ids.mayFollow(row.get(column), above.get(column)));
    }

    /** A cell too few or too many in front of the address moves it into a column where the row above has none. */
    private boolean hasItsAddressElsewhere(Row row) {
        if (text.isEmpty() || inText(row, AddressCells::isAddress)) {
            return false;
        }
        if (isShort(row)) {
            return IntStream.range(0, textStart).anyMatch(column -> hasAStrayAddress(row, column));
        }
        return lastGood != null
                && textStart > 0
                && textEnd < row.cells().size()
                && belongsIn(textStart - 1, row.get(textStart), lastGood)
                && hasAStrayAddress(row, textEnd);
    }

    private boolean hasAStrayAddress(Row row, int column) {
        return AddressCells.isAddress(row.get(column))
                && (lastGood == null || !AddressCells.isAddress(lastGood.get(column)))
                && header.isOther(column)
                && !header.holdsAddress(column);
    }

    /**
     * A row with a separator too many and its empty last cell left out has the right length. But a value is then one column late, or
     * the cell after the address reads as its rest.
     */
    private boolean isShifted(Row row) {
        int width = row.cells().size();
        if (textEnd == 0 || textEnd == width) {
            return false;
        }
        for (int column = textEnd; lastGood != null && column + 1 < width; column++) {
            if (belongsIn(column, row.get(column + 1), lastGood)
                    && !belongsIn(column, row.get(column), lastGood)
                    && !belongsIn(column + 1, row.get(column + 1), lastGood)
                    && lastGood.get(column + 1).isEmpty()
                    && !row.get(column).isEmpty()) {
                return true;
            }
        }
        // A ward may be called 5楼, so that counts only where the cell above is unlike it.
        boolean movedOn = textEnd + 1 == width || !row.get(textEnd + 1).isEmpty();
        return AddressCells.isHome(row.get(textEnd))
                || (movedOn
                        && AddressCells.isBuilding(row.get(textEnd))
                        && lastGood != null
                        && !AddressCells.isBuilding(lastGood.get(textEnd)));
    }

    /** Returns whether a cell is an id or a date like the one above, or a value that the column has had, such as a ward. */
    private boolean belongsIn(int column, String cell, Row above) {
        return areAlike(cell, above.get(column)) || values.had(column, cell);
    }

    private boolean inText(Row row, Predicate<String> test) {
        return text.stream().map(row::get).anyMatch(test);
    }

    private static boolean isShort(Row row) {
        return row.found() < row.cells().size();
    }

    /** Counts the cells up to the last one that is an id or a date like the one above it. An id in front must be. */
    private int cellsLike(@Nullable Row above, Row row) {
        if (above == null || (hasDigit(above.get(0)) && !areAlike(row.get(0), above.get(0)) && textEnd != 1)) {
            return 0;
        }
        int count = Math.min(row.found(), row.cells().size());
        while (count > 0 && !areAlike(row.get(count - 1), above.get(count - 1))) {
            count--;
        }
        return count;
    }
}
