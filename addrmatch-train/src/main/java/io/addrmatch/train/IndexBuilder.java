package io.addrmatch.train;

import static java.util.Objects.requireNonNull;

import com.google.common.hash.Hasher;
import com.google.common.hash.Hashing;
import com.google.gson.Gson;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.Geocoder;
import io.addrmatch.Label;
import io.addrmatch.Place;
import io.addrmatch.PlaceTable;
import io.addrmatch.Progress;
import io.addrmatch.Query;
import io.addrmatch.StoredFolderException;
import io.addrmatch.core.storage.GenerationWriter;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.region.RegionFinder;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.index.store.PlaceIndexWriter;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.TextEncoder;
import io.addrmatch.train.model.CellGrid;
import io.addrmatch.train.model.ModelTraining;
import io.addrmatch.train.noise.Dice;
import io.addrmatch.train.ranking.Curriculum;
import io.addrmatch.train.ranking.RankerFitting;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Builds the index folder that {@link Geocoder#open} reads, training its models on the table itself.
 *
 * <pre>{@code
 * new IndexBuilder().build(places.stream(), Path.of("chengdu-index"));
 * }</pre>
 *
 * <p>A build needs no network. The same places, labels and seed give the same answers. A folder that already holds an
 * index keeps serving it until the new one is complete, and a build that fails leaves the folder as it was.
 */
public final class IndexBuilder {
    private static final String SOURCE = "source";

    private long seed = 1;
    private @Nullable CoordinateSystem coordinateSystem;
    private List<Label> labels = List.of();
    private Progress progress = Progress.NONE;

    /** Sets the seed of all that is random in training, by default 1. */
    public IndexBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Records which system the table's coordinates are in. They are stored and returned unchanged. */
    public IndexBuilder coordinateSystem(CoordinateSystem coordinateSystem) {
        this.coordinateSystem = requireNonNull(coordinateSystem);
        return this;
    }

    /** Adds real queries to those that the ranker is fitted on. Their text is not stored. */
    public IndexBuilder labels(List<Label> labels) {
        this.labels = List.copyOf(labels);
        return this;
    }

    public IndexBuilder progress(Progress progress) {
        this.progress = requireNonNull(progress);
        return this;
    }

    /**
     * Checks the places as {@link PlaceTable} does, then trains and writes the index.
     *
     * @throws IllegalArgumentException before any training, if there is a bad row, no row, or a label for an unknown id
     * @throws StoredFolderException if the folder holds other files, or another build is writing to it
     */
    public void build(Stream<Place> places, Path folder) throws IOException {
        write(check(places), folder);
    }

    /** Builds unless the folder already holds a sound index of these places and settings. Returns whether it did. */
    public boolean buildIfChanged(Stream<Place> places, Path folder) throws IOException {
        List<Place> rows = check(places);
        if (holds(folder, fingerprint(rows))) {
            return false;
        }
        write(rows, folder);
        return true;
    }

    private List<Place> check(Stream<Place> places) {
        List<Place> rows = PlaceTable.of(places).requireNoBadRows();
        if (rows.isEmpty()) {
            throw new IllegalArgumentException("the table has no places");
        }
        Set<String> ids = rows.stream().map(Place::id).collect(Collectors.toSet());
        for (int i = 0; i < labels.size(); i++) {
            if (!labels.get(i).placeId().map(ids::contains).orElse(true)) {
                throw new IllegalArgumentException("label " + (i + 1) + " has an id that is not in the table");
            }
            if (labels.get(i).text().length() > Query.MAX_LENGTH) {
                throw new IllegalArgumentException(
                        "label " + (i + 1) + " is longer than " + Query.MAX_LENGTH + " characters");
            }
        }
        return rows;
    }

    private void write(List<Place> rows, Path folder) throws IOException {
        try (GenerationWriter writer = GenerationWriter.open(folder)) {
            IndexFiles files = new IndexFiles(writer.generation());
            Dice dice = new Dice(seed);
            AnalysedTable table = new AnalysedTable(rows);
            Curriculum curriculum = new Curriculum(table, seed);
            CellGrid grid = new CellGrid(table.places());

            new ModelTraining(table, curriculum.trainingPlaces()).run(grid, files, dice, progress);
            try (TextEncoder encoder = ModelRuntime.find().openEncoder(files.encoder())) {
                PlaceIndexWriter.write(
                        files, table, encoder, grid.finestLevel() + RegionFinder.PARTITION_LEVELS, progress);
            }
            try (OpenIndex index = OpenIndex.open(files)) {
                new RankerFitting(table, index, Set.of())
                        .fit(curriculum.exercises(labels), dice, progress)
                        .write(files);
            }
            writer.commit(
                    IndexFiles.KIND,
                    IndexFiles.FORMAT,
                    Map.of(
                            "places",
                            String.valueOf(rows.size()),
                            "seed",
                            String.valueOf(seed),
                            "coordinate_system",
                            coordinateSystemName(),
                            "cell_level",
                            String.valueOf(grid.finestLevel()),
                            SOURCE,
                            fingerprint(rows)));
        }
    }

    private static boolean holds(Path folder, String fingerprint) throws IOException {
        try {
            return StoredFolder.open(folder, IndexFiles.KIND, IndexFiles.FORMAT, (generation, manifest) -> {
                Rankers.read(new IndexFiles(generation));
                return fingerprint.equals(manifest.properties().get(SOURCE));
            });
        } catch (StoredFolderException unusable) {
            return false;
        }
    }

    private String coordinateSystemName() {
        return coordinateSystem == null ? "undeclared" : coordinateSystem.name().toLowerCase(Locale.ROOT);
    }

    private String fingerprint(List<Place> rows) {
        Gson json = new Gson();
        Hasher hasher = Hashing.sha256().newHasher().putLong(seed).putUnencodedChars(coordinateSystemName());
        rows.forEach(place -> hasher.putUnencodedChars(json.toJson(place)));
        labels.forEach(label -> hasher.putUnencodedChars(
                json.toJson(List.of(label.text(), label.placeId().orElse("")))));
        return hasher.hash().toString();
    }
}
