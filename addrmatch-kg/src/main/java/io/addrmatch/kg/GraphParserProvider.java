package io.addrmatch.kg;

import io.addrmatch.AddressParser;
import io.addrmatch.DivisionEdit;
import io.addrmatch.ParseOptions;
import io.addrmatch.Preset;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphContent;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.resolution.Resolver;
import io.addrmatch.spi.ParserProvider;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Opens the bundled graph, and the folders that the graph builder writes. */
public final class GraphParserProvider implements ParserProvider {

    @Override
    public AddressParser china(ParseOptions options) {
        if (options.preset() != Preset.DEFAULT) {
            throw new IllegalArgumentException("the paper preset needs a built graph");
        }
        DivisionGraph graph = DivisionGraph.china(options.edits());
        Resolver resolver = new Resolver(graph);
        return new GraphParser(graph, resolver, home(options, resolver, DivisionGraph.COUNTRY), null, options);
    }

    @Override
    public AddressParser open(Path folder, ParseOptions options) throws IOException {
        return StoredFolder.open(folder, GraphFiles.KIND, GraphFiles.FORMAT, (generation, manifest) -> {
            GraphFiles files = new GraphFiles(generation);
            GraphContent content = files.readContent();
            Stream<DivisionEdit> more =
                    options.edits().stream().filter(edit -> !content.edits().contains(edit));
            DivisionGraph graph = DivisionGraph.china(
                    Stream.concat(content.edits().stream(), more).toList());
            Resolver resolver = new Resolver(graph);
            Gazetteer gazetteer = new Gazetteer(graph, resolver, content);
            int home = home(options, resolver, gazetteer.area());
            return new GraphParser(graph, resolver, home, new BuiltGraph(gazetteer, files, options), options);
        });
    }

    private static int home(ParseOptions options, Resolver resolver, int area) {
        int home = options.near().isEmpty() ? area : resolver.division(options.near(), area);
        if (home == DivisionGraph.COUNTRY && !options.near().isEmpty()) {
            throw new IllegalArgumentException(
                    "the home area is not one known division; give its city too, or its code");
        }
        return home;
    }
}
