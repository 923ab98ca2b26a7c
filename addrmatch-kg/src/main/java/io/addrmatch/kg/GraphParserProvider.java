package io.addrmatch.kg;

import io.addrmatch.AddressParser;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.DivisionDirectory;
import io.addrmatch.DivisionEdit;
import io.addrmatch.ParseOptions;
import io.addrmatch.Preset;
import io.addrmatch.core.reading.AddressReader;
import io.addrmatch.core.storage.Manifest;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.kg.GraphParser.Ground;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphContent;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.Resolver;
import io.addrmatch.spi.ParserProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Opens the bundled graph, and the folders that the graph builder writes. */
public final class GraphParserProvider implements ParserProvider {
    @Override
    public AddressParser china(ParseOptions options) {
        if (options.preset() != Preset.DEFAULT
                || options.chooser().isPresent()
                || options.device().gpu().isPresent()) {
            throw new IllegalArgumentException("the paper preset, a language model and a GPU each need a built graph");
        }
        AddressReader.preload();
        DivisionGraph graph = DivisionGraph.china(options.edits());
        Ground ground = ground(graph, new Resolver(graph), DivisionGraph.COUNTRY, options);
        Assembler assembler =
                new Assembler(graph, new Points(graph, null, Optional.empty(), options.outputSystem()), options);
        Map<String, String> versions = Manifest.libraryVersions();
        versions.put("data", "divisions of " + graph.year());
        versions.put(Manifest.MODEL, Manifest.NO_MODEL);
        return new GraphParser(
                ground,
                new Overrides(options.overrides(), ground, List.of(), List.of()),
                assembler,
                null,
                outputSystem(options, Optional.empty(), false),
                versions,
                options.threads());
    }

    @Override
    public DivisionDirectory directory(List<DivisionEdit> edits) {
        return new GraphDirectory(DivisionGraph.china(edits));
    }

    @Override
    public AddressParser open(Path folder, ParseOptions options) throws IOException {
        AddressReader.preload();
        return StoredFolder.open(
                folder,
                GraphFiles.KIND,
                GraphFiles.FORMAT,
                (generation, manifest) -> open(new GraphFiles(generation), manifest, options));
    }

    private static AddressParser open(GraphFiles files, Manifest manifest, ParseOptions options) throws IOException {
        GraphContent content = files.readContent();
        Stream<DivisionEdit> more =
                options.edits().stream().filter(edit -> !content.edits().contains(edit));
        DivisionGraph graph = DivisionGraph.china(
                Stream.concat(content.edits().stream(), more).toList());
        Resolver resolver = new Resolver(graph);
        Gazetteer gazetteer = new Gazetteer(graph, resolver, content);
        Ground ground = ground(graph, resolver, gazetteer.area(), options);
        Overrides overrides = new Overrides(options.overrides(), ground, content.compounds(), content.confirmed());
        Assembler assembler = new Assembler(
                graph, new Points(graph, gazetteer, manifest.coordinateSystem(), options.outputSystem()), options);
        Map<String, String> versions = manifest.versions();
        versions.put(
                "data",
                "divisions of " + graph.year() + ", compounds "
                        + manifest.files().get(GraphFiles.CONTENT));
        options.chooser().ifPresent(chooser -> versions.put("llm", chooser.name()));
        return new GraphParser(
                ground,
                overrides,
                assembler,
                new BuiltGraph(gazetteer, files, manifest, assembler, options),
                outputSystem(options, manifest.coordinateSystem(), gazetteer.hasPoints()),
                versions,
                options.threads());
    }

    /** The divisions' own centres are in GCJ-02. */
    private static Optional<CoordinateSystem> outputSystem(
            ParseOptions options, Optional<CoordinateSystem> declared, boolean hasPoints) {
        return options.outputSystem()
                .or(() -> declared)
                .or(() -> hasPoints ? Optional.empty() : Optional.of(CoordinateSystem.GCJ02));
    }

    private static Ground ground(DivisionGraph graph, Resolver resolver, int area, ParseOptions options) {
        List<Integer> homes = options.near().isEmpty() ? List.of(area) : resolver.divisions(options.near(), area);
        if (homes.size() != 1) {
            String fitting = homes.stream().map(graph::fullName).collect(Collectors.joining(", "));
            throw new IllegalArgumentException("the home area is not one known division; give its city too, or its code"
                    + (fitting.isEmpty() ? "" : ". These fit: " + fitting));
        }
        return new Ground(graph, resolver, homes.get(0));
    }
}
