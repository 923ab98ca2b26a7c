package io.addrmatch.benchmarks;

import de.siegmar.fastcsv.reader.NamedCsvRecord;
import io.addrmatch.AddressParser;
import io.addrmatch.Compound;
import io.addrmatch.Division;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Preset;
import io.addrmatch.Progress;
import io.addrmatch.batch.GraphInputs;
import io.addrmatch.batch.TableFile;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.kg.compound.Inquiry;
import io.addrmatch.kg.compound.SiteSearch;
import io.addrmatch.kg.graph.DivisionGraph;
import io.addrmatch.kg.graph.NameForm;
import io.addrmatch.kg.graph.Rank;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.kg.resolution.Resolver;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.TextEncoder;
import io.addrmatch.train.graph.GraphConstruction;
import io.addrmatch.train.model.GraphRecipe;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Prints the parsing paper's measures for a graph, and what each part of it adds. The arguments are a table of
 * compounds, a folder to build in, and files with {@code address}, {@code district} and {@code township}. The first
 * file also has {@code compound}, which is empty, with the other two, where no compound is right.
 */
public final class GraphAblation {
    private static final List<Integer> TOP_KS = List.of(5, 10, 15, 20, 30, 50);

    private GraphAblation() {}

    public static void main(String[] args) throws IOException {
        if (args.length < 3) {
            throw new IllegalArgumentException("usage: GraphAblation COMPOUNDS FOLDER ADDRESSES...");
        }
        List<Compound> compounds = GraphInputs.compounds(TableFile.of(Path.of(args[0])));
        Path folder = Path.of(args[1]);
        List<List<NamedCsvRecord>> sets = new ArrayList<>();
        for (String file : List.of(args).subList(2, args.length)) {
            sets.add(QueryFile.read(Path.of(file)));
        }
        GraphConstruction construction = new GraphConstruction(compounds, List.of(), List.of(), List.of());
        for (GraphRecipe recipe : List.of(
                GraphRecipe.DEFAULT,
                new GraphRecipe(0, true, true),
                new GraphRecipe(1, true, true),
                new GraphRecipe(3, true, true),
                new GraphRecipe(2, false, true),
                new GraphRecipe(2, false, false))) {
            construction.write(folder, recipe, 1, Map.of(), Progress.NONE);
            for (Preset preset : recipe.vectors() ? List.of(Preset.values()) : List.of(Preset.DEFAULT)) {
                try (AddressParser parser = AddressParser.open(
                        folder, ParseOptions.builder().preset(preset).build())) {
                    System.out.println(recipe + " " + preset
                            + sets.stream()
                                    .map(rows -> " | " + accuracy(parser, rows))
                                    .collect(Collectors.joining()));
                }
            }
            if (recipe.equals(GraphRecipe.DEFAULT)) {
                reportRecall(folder, sets.get(0));
            }
        }
    }

    /** Micro accuracy needs all four fields right, and macro averages them. A row with no compound has only that field. */
    private static String accuracy(AddressParser parser, List<NamedCsvRecord> rows) {
        double all = 0;
        double fields = 0;
        double withTownship = 0;
        for (NamedCsvRecord row : rows) {
            ParsedAddress address = parser.parse(row.getField("address"));
            boolean compound =
                    row.findField("compound").map(compoundName(address)::equals).orElse(true);
            boolean district = address.district().map(Division::name).orElse("").equals(row.getField("district"));
            boolean township = district
                    && stem(address.township().map(Division::name).orElse("")).equals(stem(row.getField("township")));
            boolean unlabelled = row.getField("township").isEmpty();
            all += compound && (unlabelled || township) ? 1 : 0;
            fields += unlabelled
                    ? (compound ? 1 : 0)
                    : Stream.of(address.city().isPresent(), district, township, compound)
                                    .filter(right -> right)
                                    .count()
                            / 4.0;
            withTownship += address.township().isPresent() ? 1 : 0;
        }
        return rows.get(0).findField("compound").isPresent()
                ? String.format(
                        Locale.ROOT, "micro %.1f, macro %.1f", 100 * all / rows.size(), 100 * fields / rows.size())
                : String.format(
                        Locale.ROOT, "right %.1f, precision %.1f", 100 * all / rows.size(), 100 * all / withTownship);
    }

    /** For the rows that have a compound: how often it is retrieved and, when it is not, how often another is given. */
    private static void reportRecall(Path folder, List<NamedCsvRecord> rows) throws IOException {
        GraphFiles files = StoredFolder.open(
                folder, GraphFiles.KIND, GraphFiles.FORMAT, (generation, manifest) -> new GraphFiles(generation));
        DivisionGraph graph = DivisionGraph.china(List.of());
        Resolver resolver = new Resolver(graph);
        Gazetteer gazetteer = new Gazetteer(graph, resolver, files.readContent());
        List<NamedCsvRecord> labelled =
                rows.stream().filter(row -> !row.getField("compound").isEmpty()).toList();
        for (int k : TOP_KS) {
            try (TextEncoder encoder = ModelRuntime.find().openEncoder(files.encoder());
                    AddressParser parser = AddressParser.open(
                            folder, ParseOptions.builder().topK(k).build())) {
                SiteSearch search =
                        new SiteSearch(gazetteer, files.readVectors(gazetteer.sites()), encoder, k, Preset.DEFAULT);
                double out = 0;
                double forced = 0;
                for (NamedCsvRecord row : labelled) {
                    Inquiry inquiry = Inquiry.of(
                            Resolved.of(row.getField("address"), gazetteer.area(), resolver), gazetteer, entry -> true);
                    boolean retrieved = inquiry != null
                            && search.retrieve(inquiry).stream()
                                    .map(prospect -> gazetteer.sites().get(prospect.site()))
                                    .anyMatch(site -> site.compound() != null
                                            && site.name().equals(row.getField("compound")));
                    out += retrieved ? 0 : 1;
                    forced += !retrieved
                                    && parser.parse(row.getField("address"))
                                            .compound()
                                            .isPresent()
                            ? 1
                            : 0;
                }
                System.out.printf(
                        Locale.ROOT,
                        "K %d: recall %.1f, abstained %.1f, forced %.1f, forced of all %.1f, %s%n",
                        k,
                        100 - 100 * out / labelled.size(),
                        100 - 100 * forced / out,
                        100 * forced / out,
                        100 * forced / labelled.size(),
                        accuracy(parser, rows));
            }
        }
    }

    private static String compoundName(ParsedAddress address) {
        return address.compound().map(Compound::name).orElse("");
    }

    private static String stem(String township) {
        return township.isEmpty() ? "" : NameForm.stem(township.replaceAll("[（(]地区[）)]", ""), Rank.TOWNSHIP);
    }
}
