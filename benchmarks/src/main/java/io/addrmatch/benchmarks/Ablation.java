package io.addrmatch.benchmarks;

import io.addrmatch.Device;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Place;
import io.addrmatch.Preset;
import io.addrmatch.Progress;
import io.addrmatch.Query;
import io.addrmatch.Status;
import io.addrmatch.batch.LabelFile;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import io.addrmatch.batch.evaluation.PlaceCase;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.Pipeline;
import io.addrmatch.index.Search;
import io.addrmatch.index.Stage;
import io.addrmatch.index.locating.Locator;
import io.addrmatch.index.query.QueryReader;
import io.addrmatch.index.ranking.ContextFeature;
import io.addrmatch.index.ranking.Depth;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.train.IndexBuilder;
import io.addrmatch.train.noise.RandomSource;
import io.addrmatch.train.ranking.LabelledQuery;
import io.addrmatch.train.ranking.LocatorFitting;
import io.addrmatch.train.ranking.RankerFitting;
import io.addrmatch.train.ranking.TrainingSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Prints what each stage adds. The arguments are a table of places, a folder for its index, and files of queries that
 * have an {@code id} or else a {@code lng} and {@code lat}. The rankers are fitted anew for each stage that is left
 * out, so that none misses evidence that it has learnt to expect.
 */
public final class Ablation {
    private static final long SEED = 1;

    private final AnalysedTable table;
    private final OpenIndex index;
    private final Rankers rankers;
    private final Optional<Locator> locator;
    private final List<List<PlaceCase>> sets;

    private Ablation(AnalysedTable table, OpenIndex index, IndexFiles files, List<List<PlaceCase>> sets)
            throws IOException {
        this.table = table;
        this.index = index;
        this.rankers = Rankers.read(files);
        this.locator = Locator.read(index.places(), files);
        this.sets = sets;
    }

    public static void main(String[] args) throws IOException {
        if (args.length < 3) {
            throw new IllegalArgumentException("usage: Ablation PLACES INDEX QUERIES...");
        }
        List<Place> places =
                PlaceFile.read(TableFile.of(Path.of(args[0]))).table().requireNoBadRows();
        Path folder = Path.of(args[1]);
        new IndexBuilder().seed(SEED).buildIfChanged(places.stream(), folder);
        List<List<PlaceCase>> sets = new ArrayList<>();
        for (String file : List.of(args).subList(2, args.length)) {
            sets.add(LabelFile.placeCases(TableFile.of(Path.of(file))));
        }
        IndexFiles files = StoredFolder.open(
                folder, IndexFiles.KIND, IndexFiles.FORMAT, (generation, manifest) -> new IndexFiles(generation));
        try (OpenIndex index = OpenIndex.open(files, Device.CPU)) {
            new Ablation(new AnalysedTable(places, city -> Set.of()), index, files, sets).run();
        }
    }

    private void run() throws IOException {
        GeocodeOptions defaults = GeocodeOptions.builder().build();
        report("default", new Pipeline(index, rankers, locator, defaults, Set.of()));
        if (index.regionModel().isPresent()) {
            report(
                    "paper preset",
                    new Pipeline(
                            index,
                            rankers,
                            locator,
                            GeocodeOptions.builder().preset(Preset.PAPER).build(),
                            Set.of()));
        }
        TrainingSet training = new TrainingSet(table, Set.of(), SEED);
        List<LabelledQuery> queries = training.queries(List.of());
        for (Stage stage : Stage.values()) {
            Rankers refitted = new RankerFitting(table, index, Set.of(stage))
                    .fit(queries, false, new RandomSource(SEED), Progress.NONE);
            Optional<Locator> relocator = locator.isEmpty()
                    ? locator
                    : Optional.of(new Locator(
                            index.places(),
                            new LocatorFitting(table, index, refitted, Set.of(stage))
                                    .fit(training.queriesToLocate(), new RandomSource(SEED), Progress.NONE)));
            report(
                    "no " + stage.name().toLowerCase(Locale.ROOT),
                    new Pipeline(index, refitted, relocator, defaults, Set.of(stage)));
        }
        reportWithoutRanker(new Search(index, defaults, Set.of()));
    }

    private void report(String variant, Pipeline pipeline) throws IOException {
        StringJoiner line = new StringJoiner(" | ").add(variant);
        for (List<PlaceCase> rows : sets) {
            List<GeocodeResult> results =
                    pipeline.geocode(rows.stream().map(Ablation::query).toList());
            double right = percent(rows.size(), i -> rows.get(i).isAnsweredBy(results.get(i)));
            double matched = percent(rows.size(), i -> results.get(i).status() == Status.MATCHED);

            line.add(String.format(Locale.ROOT, "right %.1f, matched %.1f", right, matched));
        }
        System.out.println(line);
    }

    /** Takes the candidate with the highest plain sum of cosine and the query's coverage. */
    private void reportWithoutRanker(Search search) throws IOException {
        Comparator<Ranked> bySum =
                Comparator.comparingDouble(one -> one.get(ContextFeature.COSINE) + one.get(Feature.QUERY_COVERAGE));
        QueryReader reader = new QueryReader(index.places());
        StringJoiner line = new StringJoiner(" | ").add("no ranker");
        for (List<PlaceCase> rows : sets) {
            List<Ranking> found = search.cascade(
                    rows.stream().map(row -> reader.read(query(row))).toList(),
                    (depth, shortlist) ->
                            depth == Depth.THOROUGH ? Optional.of(rankers.rank(depth, shortlist)) : Optional.empty());
            double right = percent(
                    rows.size(),
                    i -> found.get(i).candidates().stream()
                            .max(bySum)
                            .filter(best ->
                                    rows.get(i).isAnsweredBy(table.places().get(best.place())))
                            .isPresent());
            line.add(String.format(Locale.ROOT, "right %.1f", right));
        }
        System.out.println(line);
    }

    private static Query query(PlaceCase row) {
        return Query.of(row.text());
    }

    private static double percent(int rows, IntPredicate holds) {
        return 100.0 * IntStream.range(0, rows).filter(holds).count() / rows;
    }
}
