package io.addrmatch.index.region;

import io.addrmatch.spi.RegionProposer;
import java.util.List;

/**
 * Where a query's place probably is.
 *
 * @param cells the proposed cells, likeliest first
 * @param ranges the places in the likeliest cells and their buffers, in ascending order
 */
public record Region(List<RegionProposer.Cell> cells, List<Range> ranges) {
    /** No proposal. */
    public static final Region UNKNOWN = new Region(List.of(), List.of());

    /** The places numbered from {@code from} up to {@code to}. */
    public record Range(int from, int to) {}

    /** Returns how many places are in the ranges. */
    public int size() {
        int size = 0;
        for (Range range : ranges) {
            size += range.to() - range.from();
        }
        return size;
    }

    public boolean contains(int place) {
        for (Range range : ranges) {
            if (place < range.to()) {
                return place >= range.from();
            }
        }
        return false;
    }
}
