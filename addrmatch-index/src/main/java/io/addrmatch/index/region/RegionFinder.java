package io.addrmatch.index.region;

import com.google.common.geometry.S2Cell;
import com.google.common.geometry.S2CellId;
import com.google.common.geometry.S2Point;
import io.addrmatch.index.region.Region.Range;
import io.addrmatch.index.store.PlaceIndex;
import io.addrmatch.index.store.PlaceIndex.Partition;
import io.addrmatch.spi.RegionProposer;
import io.addrmatch.spi.RegionProposer.Cell;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Asks the region model for cells, and turns them and their buffers into ranges of places. Thread-safe. */
public final class RegionFinder {
    /** How many levels finer than the model's cells the index is partitioned. It sets how exact a buffer is. */
    public static final int PARTITION_LEVELS = 2;

    /** Cells are searched until they hold this much of the probability. The rest still count as evidence. */
    private static final double SEARCHED_PROBABILITY = 0.8;

    public static final double EARTH_RADIUS_METRES = 6_371_010;

    private final RegionProposer model;
    private final List<Partition> partitions;
    private final int[] partitionStarts;

    /** The places that updates have added. The model never saw them, so they belong to every region. */
    private final Range added;

    private final int mostCells;
    private final double bufferRadians;

    /** At most one entry for each of the model's cells. */
    private final Map<Long, List<Range>> buffered = new ConcurrentHashMap<>();

    public RegionFinder(PlaceIndex index, RegionProposer model, int mostCells, double bufferMetres) throws IOException {
        this.model = model;
        this.partitions = index.partitions();
        this.partitionStarts = partitions.stream().mapToInt(Partition::from).toArray();
        this.added = new Range(partitions.get(partitions.size() - 1).to(), index.size());
        this.mostCells = mostCells;
        this.bufferRadians = bufferMetres / EARTH_RADIUS_METRES;
    }

    public List<Region> propose(List<String> texts, List<float[]> vectors) {
        return model.propose(texts, vectors, mostCells).stream()
                .map(this::region)
                .toList();
    }

    /** Returns the level of the model's cells. */
    public int level() {
        return partitions.get(0).cell().level() - PARTITION_LEVELS;
    }

    /** Returns the probability that a region gives to the cell of a place. */
    public float probability(Region region, int place) {
        if (place >= added.from()) {
            return region.cells().isEmpty() ? 0 : region.cells().get(0).probability();
        }
        int found = Arrays.binarySearch(partitionStarts, place);
        S2CellId partition = partitions.get(found >= 0 ? found : -found - 2).cell();
        long id = partition.parent(partition.level() - PARTITION_LEVELS).id();
        for (Cell cell : region.cells()) {
            if (cell.id() == id) {
                return cell.probability();
            }
        }
        return 0;
    }

    private Region region(List<Cell> cells) {
        List<Range> ranges = new ArrayList<>();
        double probability = 0;
        for (int i = 0; i < cells.size() && probability < SEARCHED_PROBABILITY; i++) {
            ranges.addAll(buffered.computeIfAbsent(cells.get(i).id(), this::rangesAround));
            probability += cells.get(i).probability();
        }
        if (added.from() < added.to()) {
            ranges.add(added);
        }
        return new Region(cells, merge(ranges));
    }

    /** Takes each partition whose centre is within the buffer, which is right to half a partition's width. */
    private List<Range> rangesAround(long id) {
        S2Cell cell = new S2Cell(new S2CellId(id));
        S2Point centre = cell.getCenter();
        double reach = cell.getCapBound().angle().radians() + bufferRadians;
        List<Range> ranges = new ArrayList<>();
        for (Partition partition : partitions) {
            S2Point point = partition.cell().toPoint();
            if (centre.angle(point) <= reach
                    && cell.getDistance(point).toAngle().radians() <= bufferRadians) {
                ranges.add(new Range(partition.from(), partition.to()));
            }
        }
        return merge(ranges);
    }

    private static List<Range> merge(List<Range> ranges) {
        ranges.sort(Comparator.comparingInt(Range::from));
        List<Range> merged = new ArrayList<>();
        for (Range range : ranges) {
            int last = merged.size() - 1;
            if (last >= 0 && range.from() <= merged.get(last).to()) {
                merged.set(
                        last,
                        new Range(
                                merged.get(last).from(),
                                Math.max(range.to(), merged.get(last).to())));
            } else {
                merged.add(range);
            }
        }
        return merged;
    }
}
