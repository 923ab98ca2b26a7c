package io.addrmatch.batch;

import static io.addrmatch.batch.format.Ids.areAlike;
import static io.addrmatch.batch.format.Ids.hasDigit;

import io.addrmatch.batch.format.Ids;
import io.addrmatch.batch.format.Row;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Says which cells of delimited text are surely in their own columns. Outside quotes, a delimiter in an address pushes its
 * rest into the next column, and a line break makes a row of it. Not thread-safe: it is given every row, in order.
 */
final class Alignment {

    private static final Pattern DELIMITER = Pattern.compile("[,;|\\t\\x01]");

    private final List<Integer> text;
    private final int textEnd;

    /** The last row that surely began on its own line. */
    private @Nullable Row lastGood;

    private boolean first = true;
    private boolean afterShortRow;

    /** Takes the columns of the address, which may be none. */
    Alignment(List<Integer> text) {
        this.text = text;
        textEnd = text.stream().mapToInt(column -> column + 1).max().orElse(0);
    }

    /** Returns how many of the next row's cells, from the first, are in place. */
    int cellsInPlace(Row row) {
        int width = row.cells().size();
        if (row.found() == Row.FIXED) {
            return width;
        }
        boolean isShort = row.found() < width;
        // A short line may be either half of a broken row, and so the line after it may be the second half.
        int alike = isShort || afterShortRow ? cellsLikeLastGood(row) : width;
        boolean begins = row.found() <= width && (first || alike > 0 || hasIdAndAddress(row));
        first = false;
        afterShortRow = isShort;
        if (!begins) {
            return 0;
        }
        if (!isShort && isShifted(row)) {
            return textEnd;
        }
        lastGood = row;
        return isShort ? Math.max(Math.max(alike, 1), row.found() >= textEnd ? textEnd : 0) : width;
    }

    /**
     * A row with a separator too many and its empty last cell left out has the right length. But an id or a date is then one column late,
     * or the cell after the address reads as its rest.
     */
    private boolean isShifted(Row row) {
        int width = row.cells().size();
        if (textEnd == 0 || textEnd == width) {
            return false;
        }
        for (int column = textEnd; lastGood != null && column + 1 < width; column++) {
            String late = row.get(column + 1);
            if (areAlike(late, lastGood.get(column))
                    && !areAlike(row.get(column), lastGood.get(column))
                    && lastGood.get(column + 1).isEmpty()
                    && !row.get(column).isEmpty()) {
                return true;
            }
        }
        // A ward may be called 5楼, so that counts only where the cell above is unlike it, and the ward may have moved
        // on.
        boolean movedOn = textEnd + 1 == width || !row.get(textEnd + 1).isEmpty();
        return AddressCells.isHome(row.get(textEnd))
                || (movedOn
                        && AddressCells.isBuilding(row.get(textEnd))
                        && lastGood != null
                        && !AddressCells.isBuilding(lastGood.get(textEnd)));
    }

    /** Returns whether a row has an id, of any form, and then an address, each in the column where the row above has one. */
    private boolean hasIdAndAddress(Row row) {
        Row above = lastGood;
        return above != null
                && text.stream().anyMatch(column -> AddressCells.isAddress(row.get(column)))
                && IntStream.range(0, Collections.min(text))
                        .anyMatch(column -> Ids.mayBeOne(row.get(column)) && Ids.mayBeOne(above.get(column)));
    }

    /** Returns whether a cell may be several rows between two stray quotes. */
    static boolean mayHoldRows(Row row, int column) {
        String cell = row.cells().get(column);
        return row.found() != Row.FIXED
                && (cell.indexOf('\n') >= 0 || cell.indexOf('\r') >= 0)
                && DELIMITER.matcher(cell).find();
    }

    /** Counts the cells up to the last one that is an id or a date like the one above it. An id in front must be. */
    private int cellsLikeLastGood(Row row) {
        if (lastGood == null || (hasDigit(lastGood.get(0)) && !areAlike(row.get(0), lastGood.get(0)) && textEnd != 1)) {
            return 0;
        }
        int count = Math.min(row.found(), row.cells().size());
        while (count > 0 && !areAlike(row.get(count - 1), lastGood.get(count - 1))) {
            count--;
        }
        return count;
    }
}
