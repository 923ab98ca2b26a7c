package io.addrmatch.train.model;

import com.google.common.geometry.S2CellId;
import io.addrmatch.Place;
import io.addrmatch.index.store.AnalysedTable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.LongStream;

/**
 * The S2 cells that hold a table's places, at three consecutive levels. The finest is as fine as the table's extent and
 * density allow: about level 13 for a city's shops, finer for a campus and coarser for a country.
 */
public final class CellGrid {
    static final int LEVELS = 3;

    /** Cells of about 150 m. */
    private static final int FINEST_LEVEL = 16;

    private static final int FEWEST_CELLS = 8;
    private static final int MOST_CELLS = 1500;
    private static final int PLACES_PER_CELL = 40;

    private final List<S2CellId> leaves;
    private final int finestLevel;

    /** The cells' ids in ascending order, coarsest level first. */
    private final long[][] cells = new long[LEVELS][];

    public CellGrid(List<Place> places) {
        leaves = places.stream()
                .map(place -> AnalysedTable.cell(place.location()))
                .toList();
        int most = Math.max(FEWEST_CELLS, Math.min(MOST_CELLS, places.size() / PLACES_PER_CELL));
        int level = LEVELS - 1;
        while (level < FINEST_LEVEL && occupied(level + 1).length <= most) {
            level++;
        }
        finestLevel = level;
        Arrays.setAll(cells, head -> occupied(level(head)));
    }

    public int finestLevel() {
        return finestLevel;
    }

    long[] cells(int head) {
        return cells[head].clone();
    }

    /** Returns the position, among a head's cells, of the one that holds a place. */
    int cellOfPlace(int head, int place) {
        return position(head, leaves.get(place));
    }

    /** Returns for each of the finest cells the position of its ancestor among a head's cells. */
    long[] ancestors(int head) {
        return LongStream.of(cells[LEVELS - 1])
                .map(id -> position(head, new S2CellId(id)))
                .toArray();
    }

    private int position(int head, S2CellId cell) {
        return Arrays.binarySearch(cells[head], cell.parent(level(head)).id());
    }

    private int level(int head) {
        return finestLevel - (LEVELS - 1) + head;
    }

    private long[] occupied(int level) {
        return leaves.stream()
                .mapToLong(leaf -> leaf.parent(level).id())
                .distinct()
                .sorted()
                .toArray();
    }
}
