package io.addrmatch.cli;

import io.addrmatch.AddressParser;
import io.addrmatch.DivisionEdit;
import io.addrmatch.Level;
import io.addrmatch.ParseOptions;
import io.addrmatch.Preset;
import io.addrmatch.batch.GraphInputs;
import io.addrmatch.batch.ParseBatch;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "parse", description = "Gives each text's official divisions, parts and de-identified form, as CSV.")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
final class ParseCommand implements Callable<Integer> {
    @Option(
            names = "--graph",
            paramLabel = "DIR",
            description = "A graph that 'addrmatch graph' built (default: the bundled one).")
    private @Nullable Path graph;

    @Mixin
    private BatchOptions texts;

    @Option(
            names = "--near",
            paramLabel = "AREA",
            description = "The home area, by name or code. Clear text overrides it.")
    private String near = "";

    @Option(names = "--near-column", paramLabel = "NAME", description = "A column with each row's own --near.")
    private Optional<String> nearColumn = Optional.empty();

    @Option(
            names = "--require-level",
            paramLabel = "LEVEL",
            description = "city, district, township, village or compound. A shallower result is approximate.")
    private Level requiredLevel = Level.PROVINCE;

    @Option(
            names = "--divisions",
            paramLabel = "FILE",
            description = "CSV that adds, renames and aliases divisions (action, code, name).")
    private @Nullable Path divisions;

    @Option(names = "--top-k", paramLabel = "K", description = "Candidates in a built graph (default: 15).")
    private Optional<Integer> topK = Optional.empty();

    @Option(
            names = "--preset",
            paramLabel = "default|paper",
            description = "paper: the nearest node embedding of a built graph.")
    private Preset preset = Preset.DEFAULT;

    @Option(names = "--threads", paramLabel = "N", description = "Default: one for each core.")
    private Optional<Integer> threads = Optional.empty();

    @Override
    public Integer call() throws IOException {
        texts.check(nearColumn.isPresent(), divisions);
        List<DivisionEdit> edits = divisions == null ? List.of() : GraphInputs.edits(texts.file(divisions));
        ParseOptions options = texts.checked(() -> options(edits));
        try (AddressParser parser = graph == null ? AddressParser.china(options) : AddressParser.open(graph, options)) {
            ParseBatch batch = new ParseBatch(parser);
            nearColumn.ifPresent(batch::nearColumn);
            texts.run(batch);
        }
        return 0;
    }

    private ParseOptions options(List<DivisionEdit> edits) {
        ParseOptions.Builder builder = ParseOptions.builder()
                .preset(preset)
                .near(near)
                .requiredLevel(requiredLevel)
                .edits(edits);
        topK.ifPresent(builder::topK);
        threads.ifPresent(builder::threads);
        return builder.build();
    }
}
