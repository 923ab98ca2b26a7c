package io.addrmatch.train.ranking;

import io.addrmatch.Device;
import io.addrmatch.Place;
import io.addrmatch.Progress;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.ranking.Depth;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.index.store.PlaceIndexWriter;
import io.addrmatch.train.noise.RandomSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;

/**
 * Fits each {@link Prior} on invented tables of several kinds and sizes. The arguments are the reader's corpus, a folder to work in,
 * and the folder to write to.
 */
public final class PriorFitting {
    /** A kind of table in {@code towns.txt}, with its share of the queries. */
    private record Kind(String name, int share, boolean hasPoints) {}

    private record Source(AnalysedTable table, OpenIndex index, HeldOut split, int queries) {}

    private static final List<Kind> KINDS = List.of(
            new Kind("map", 4, true),
            new Kind("map", 1, false),
            new Kind("cells", 2, false),
            new Kind("library", 2, false),
            new Kind("doors", 1, true),
            new Kind("english", 3, true));

    private static final List<Integer> SIZES = List.of(30, 80, 200, 600, 3000, 15_000);
    private static final int QUERIES_PER_SHARE = 4000;

    private PriorFitting() {}

    public static void main(String[] args) throws IOException {
        RandomSource random = new RandomSource(1);
        List<Source> sources = sources(Towns.lists(Path.of(args[0])), Path.of(args[1]), random);

        List<TrainingExample> examples = new ArrayList<>();
        Rankers rankers = new Rankers(Map.of());
        for (Depth depth : List.of(Depth.QUICK, Depth.WIDE)) {
            for (Source source : sources) {
                examples.addAll(RankerFitting.examplesAt(
                        depth,
                        new RankerFitting(source.table(), source.index(), Set.of())
                                .examples(
                                        LabelledQuery.from(source.table(), source.split(), source.queries(), random),
                                        depth,
                                        rankers)));
            }
            Ranker ranker = RankerFitting.TRAINING.fit(examples, random, Progress.NONE, "");
            rankers = new Rankers(Map.of(Depth.QUICK, ranker, Depth.WIDE, ranker));
            ranker.write(Path.of(args[2], Prior.RANKER.resource));
        }

        examples.clear();
        for (Source source : sources) {
            if (source.table().hasPoints()) {
                examples.addAll(new LocatorFitting(source.table(), source.index(), rankers, Set.of())
                        .examples(LabelledQuery.toLocate(source.table(), source.queries(), random)));
            }
            source.index().close();
        }
        LocatorFitting.TRAINING
                .fit(examples, random, Progress.NONE, "")
                .write(Path.of(args[2], Prior.LOCATOR.resource));
    }

    private static List<Source> sources(Map<String, List<String>> lists, Path work, RandomSource random)
            throws IOException {
        List<Source> sources = new ArrayList<>();
        for (Kind kind : KINDS) {
            for (int size : SIZES) {
                List<Place> rows = Towns.invent(lists, kind.name(), size, random).stream()
                        .map(row -> kind.hasPoints() ? row : Place.of(row.id(), row.name(), row.address()))
                        .toList();
                AnalysedTable table = new AnalysedTable(rows, city -> Set.of());
                IndexFiles files = new IndexFiles(Files.createTempDirectory(work, kind.name()));
                new PlaceIndexWriter(files, Optional.empty(), OptionalInt.empty(), Progress.NONE).write(table);
                sources.add(new Source(
                        table,
                        OpenIndex.open(files, Device.CPU),
                        HeldOut.of(rows.size(), random),
                        kind.share() * QUERIES_PER_SHARE));
            }
        }
        return sources;
    }
}
