package io.addrmatch.train;

import static java.util.Objects.requireNonNull;

import io.addrmatch.CoordinateSystem;
import io.addrmatch.Device;
import io.addrmatch.Place;
import io.addrmatch.PlaceTable;
import io.addrmatch.Progress;
import io.addrmatch.StoredFolderException;
import io.addrmatch.core.storage.GenerationWriter;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.index.store.PlaceChanges;
import io.addrmatch.index.store.PlaceIndex;
import io.addrmatch.index.store.RawRows;
import io.addrmatch.spi.Conversion;
import io.addrmatch.spi.TextEncoder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/**
 * Adds, changes and deletes places of an index by their ids, without training.
 *
 * <pre>{@code
 * IndexUpdate.Report report = new IndexUpdate().put(place).delete("1042").apply(Path.of("chengdu-index"));
 * }</pre>
 *
 * <p>All of an update takes effect in one step, or none of it. A geocoder that is open goes on with the places that it had,
 * and one that is opened afterwards has the new ones. Not thread-safe.
 */
public final class IndexUpdate {
    static final String CHANGES = "changes_since_build";

    /** Beyond this share, the models and the calibration describe too little of the table. */
    private static final double REBUILD_SHARE = 0.1;

    /**
     * What an update did.
     *
     * @param changed the places that differ from what they were. One that was put unchanged is not counted.
     * @param places how many the index now has
     * @param changesSinceBuild the places added, changed or deleted by all updates since the last build
     */
    public record Report(int added, int changed, int deleted, int places, long changesSinceBuild) {
        /** Returns whether a tenth of the table has changed, so that {@link IndexBuilder#rebuild} is worth its time. */
        public boolean isRebuildDue() {
            return changesSinceBuild >= REBUILD_SHARE * places;
        }
    }

    private final List<Place> put = new ArrayList<>();
    private final Map<String, Boolean> known = new HashMap<>();
    private final Set<String> delete = new TreeSet<>();
    private Optional<CoordinateSystem> coordinateSystem = Optional.empty();
    private BinaryOperator<Place> merger = (stored, given) -> given;
    private Device device = Device.AUTO;

    /** Adds a place or, if its id is known, replaces that place whole. */
    public IndexUpdate put(Place place) {
        put.add(requireNonNull(place, "place"));
        return this;
    }

    /** Adds a place, whose id no other may have. */
    public IndexUpdate add(Place place) {
        known.put(place.id(), false);
        return put(place);
    }

    /** Replaces whole the place that has this one's id, which must exist. */
    public IndexUpdate change(Place place) {
        known.put(place.id(), true);
        return put(place);
    }

    public IndexUpdate delete(String id) {
        delete.add(id);
        return this;
    }

    /** Sets how a stored place and the one given for its id become one. By default the given one replaces it whole. */
    public IndexUpdate merger(BinaryOperator<Place> merger) {
        this.merger = requireNonNull(merger, "merger");
        return this;
    }

    /** Says which system the new places' coordinates are in, if not in the index's own. They are converted. */
    public IndexUpdate coordinateSystem(CoordinateSystem system) {
        this.coordinateSystem = Optional.of(system);
        return this;
    }

    /** Sets where the index's encoder runs, by default {@link Device#AUTO}. */
    public IndexUpdate device(Device device) {
        this.device = requireNonNull(device, "device");
        return this;
    }

    /**
     * Makes the changes.
     *
     * @throws IllegalArgumentException if an id is put twice, an id to add is taken, one to change or delete is unknown,
     *     or no place would be left
     * @throws StoredFolderException if the folder holds no sound index, or another build or update is writing to it
     */
    public Report apply(Path folder) throws IOException {
        List<Place> places = PlaceTable.of(put.stream()).requireNoBadRows();
        try (GenerationWriter writer = GenerationWriter.open(folder, IndexFiles.KIND)) {
            return StoredFolder.open(
                    folder,
                    IndexFiles.KIND,
                    IndexFiles.FORMAT,
                    (generation, manifest) -> apply(places, new IndexFiles(generation), manifest, writer));
        }
    }

    private Report apply(List<Place> places, IndexFiles files, Manifest manifest, GenerationWriter writer)
            throws IOException {
        Conversion toTable =
                Conversion.of(manifest.coordinateSystem(), coordinateSystem).inverse();
        Map<String, String> properties = new HashMap<>(manifest.properties());
        Report report;
        try (PlaceIndex index = new PlaceIndex(files);
                TextEncoder encoder = OpenIndex.openEncoder(files, device).orElse(null)) {
            PlaceChanges changes =
                    new PlaceChanges(index, places.stream().map(toTable::apply).toList(), merger, known, delete);
            int count = changes.added() + changes.changed() + delete.size();
            report = new Report(
                    changes.added(),
                    changes.changed(),
                    delete.size(),
                    changes.size(),
                    Long.parseLong(properties.getOrDefault(CHANGES, "0")) + count);
            if (changes.size() > IndexBuilder.MOST_PLACES) {
                throw new IllegalArgumentException("an index holds at most " + IndexBuilder.MOST_PLACES + " places");
            }
            if (count == 0) {
                return report;
            }
            IndexFiles next = new IndexFiles(writer.generation());
            changes.write(
                    files,
                    manifest.files().keySet(),
                    next,
                    IndexBuilder.writer(next, encoder, IndexBuilder.cellLevel(manifest), Progress.NONE));
        }
        properties.put(IndexBuilder.PLACES, String.valueOf(report.places()));
        properties.put(CHANGES, String.valueOf(report.changesSinceBuild()));
        properties.compute(
                Manifest.SOURCE,
                (key, before) -> IndexBuilder.fingerprint(
                        Stream.of(before, places.stream().map(RawRows.Row::of).toList(), delete)));
        writer.commit(IndexFiles.FORMAT, properties);
        return report;
    }
}
