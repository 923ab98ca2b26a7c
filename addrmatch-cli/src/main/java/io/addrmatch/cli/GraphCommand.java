package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.Compound;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.batch.GraphInputs;
import io.addrmatch.batch.TableFile;
import io.addrmatch.train.GraphBuilder;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "graph",
        description = "Builds a graph from an area's divisions, your compounds and your confirmed addresses.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class GraphCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--compounds", paramLabel = "FILE", description = "CSV with province, district, township and name.")
    private @Nullable Path compounds;

    @Option(
            names = "--area",
            paramLabel = "NAME",
            description = "A division to cover, by name or code. May be repeated.")
    private List<String> areas = new ArrayList<>();

    @Option(
            names = "--out",
            required = true,
            paramLabel = "DIR",
            description = "A new or empty folder, or a graph to replace.")
    private Path out;

    @Option(
            names = "--labels",
            paramLabel = "FILE",
            description = "CSV of confirmed addresses (address, and compound or township).")
    private @Nullable Path labels;

    @Option(
            names = "--divisions",
            paramLabel = "FILE",
            description = "CSV that adds, renames and aliases divisions (action, code, name).")
    private @Nullable Path divisions;

    @Option(names = "--crs", paramLabel = "wgs84|gcj02|bd09", description = "Records the compounds' coordinate system.")
    private Optional<CoordinateSystem> coordinateSystem = Optional.empty();

    @Option(names = "--encoding", paramLabel = "NAME", description = "Of the input files (default: UTF-8).")
    private Charset encoding = UTF_8;

    @Option(names = "--seed", paramLabel = "N", description = "For training (default: 1).")
    private long seed = 1;

    @Override
    public Integer call() throws IOException {
        PrintWriter err = spec.commandLine().getErr();
        GraphBuilder builder = new GraphBuilder()
                .seed(seed)
                .labels(labels == null ? List.of() : GraphInputs.labels(new TableFile(labels, encoding)))
                .edits(divisions == null ? List.of() : GraphInputs.edits(new TableFile(divisions, encoding)));
        areas.forEach(builder::area);
        coordinateSystem.ifPresent(builder::coordinateSystem);
        List<Compound> rows = compounds == null ? List.of() : GraphInputs.compounds(new TableFile(compounds, encoding));
        List<Compound> unlinked;
        try (ProgressBars bars = new ProgressBars(err)) {
            unlinked = builder.progress(bars).build(rows.stream(), out);
        }
        err.println("Built a graph with " + rows.size() + " compounds in " + out);
        if (!unlinked.isEmpty()) {
            err.println(unlinked.size()
                    + " are kept with no township, because theirs is not an official one of their district. Their ids: "
                    + unlinked.stream().map(Compound::id).collect(Collectors.joining(" ")));
        }
        return 0;
    }
}
