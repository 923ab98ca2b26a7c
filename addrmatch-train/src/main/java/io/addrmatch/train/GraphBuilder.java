package io.addrmatch.train;

import static java.util.Objects.requireNonNull;

import io.addrmatch.AddressParser;
import io.addrmatch.Compound;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.DivisionEdit;
import io.addrmatch.ParseLabel;
import io.addrmatch.Progress;
import io.addrmatch.StoredFolderException;
import io.addrmatch.train.graph.GraphConstruction;
import io.addrmatch.train.model.GraphRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/**
 * Builds the graph folder that {@link AddressParser#open} reads, from an area's official divisions, the user's
 * compounds, confirmed addresses, or any mix of these.
 *
 * <pre>{@code
 * List<Compound> unlinked = new GraphBuilder().build(compounds.stream(), Path.of("beijing-graph"));
 * }</pre>
 *
 * <p>A build needs no network. The same input and seed give the same answers. A folder that already holds a graph keeps
 * serving it until the new one is complete, and a build that fails leaves the folder as it was.
 */
public final class GraphBuilder {
    private final List<String> areas = new ArrayList<>();
    private List<ParseLabel> labels = List.of();
    private List<DivisionEdit> edits = List.of();
    private long seed = 1;
    private String coordinateSystem = "undeclared";
    private Progress progress = Progress.NONE;

    /** Adds a division, by name or code. The city of any compound or label outside all areas is added by itself. */
    public GraphBuilder area(String nameOrCode) {
        areas.add(requireNonNull(nameOrCode));
        return this;
    }

    /** Adds confirmed addresses. Only the roads and compounds' names of their masked forms are stored. */
    public GraphBuilder labels(List<ParseLabel> labels) {
        this.labels = List.copyOf(labels);
        return this;
    }

    /** Changes the bundled divisions. The edits are stored in the graph. */
    public GraphBuilder edits(List<DivisionEdit> edits) {
        this.edits = List.copyOf(edits);
        return this;
    }

    /** Sets the seed of all that is random in training, by default 1. */
    public GraphBuilder seed(long seed) {
        this.seed = seed;
        return this;
    }

    /** Records which system the compounds' coordinates are in. They are stored and returned unchanged. */
    public GraphBuilder coordinateSystem(CoordinateSystem system) {
        this.coordinateSystem = system.name().toLowerCase(Locale.ROOT);
        return this;
    }

    public GraphBuilder progress(Progress progress) {
        this.progress = requireNonNull(progress);
        return this;
    }

    /**
     * Trains and writes the graph. There may be no compounds.
     *
     * @return the compounds whose township is not an official one. They are kept, under the lowest division that is.
     * @throws IllegalArgumentException before any training, if an id repeats or an area, label or edit does not fit
     * @throws StoredFolderException if the folder holds other files, or another build is writing to it
     */
    public List<Compound> build(Stream<Compound> compounds, Path folder) throws IOException {
        GraphConstruction construction = new GraphConstruction(compounds.toList(), areas, labels, edits);
        construction.write(
                folder,
                GraphRecipe.DEFAULT,
                seed,
                Map.of("seed", String.valueOf(seed), "coordinate_system", coordinateSystem),
                progress);
        return construction.unlinked();
    }
}
