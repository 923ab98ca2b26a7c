package io.addrmatch.benchmarks;

import static java.util.Objects.requireNonNull;

import io.addrmatch.Place;
import io.addrmatch.batch.GraphInputs;
import io.addrmatch.batch.LabelFile;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.core.storage.UserCache;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.train.GraphBuilder;
import io.addrmatch.train.IndexBuilder;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** The files that a benchmark is given. The name {@value #SAMPLE} stands for the example's, which are in this jar. */
final class Inputs {
    static final String SAMPLE = "sample";

    private Inputs() {}

    static List<Place> places(String file) throws IOException {
        return PlaceFile.read(table(file, "places.csv")).table().requireNoBadRows();
    }

    static TableFile queries(String file) {
        return table(file, "queries.csv");
    }

    static List<String> texts(String file) throws IOException {
        return LabelFile.texts(queries(file));
    }

    /** Returns an index folder. The sample's is built in the user's cache, on first use. */
    static Path index(String folder) throws IOException {
        if (!folder.equals(SAMPLE)) {
            return Path.of(folder);
        }
        Path index = UserCache.folder().resolve("sample-index");
        new IndexBuilder().buildIfChanged(places(SAMPLE).stream(), index);
        return index;
    }

    static IndexFiles indexFiles(String folder) throws IOException {
        return StoredFolder.open(
                index(folder),
                IndexFiles.KIND,
                IndexFiles.FORMAT,
                (generation, manifest) -> new IndexFiles(generation));
    }

    static GraphFiles graphFiles(String folder) throws IOException {
        Path graph = folder.equals(SAMPLE) ? UserCache.folder().resolve("sample-graph") : Path.of(folder);
        if (folder.equals(SAMPLE)) {
            new GraphBuilder()
                    .area("杭州市西湖区")
                    .build(GraphInputs.compounds(table(SAMPLE, "compounds.csv")).stream(), graph);
        }
        return StoredFolder.open(
                graph, GraphFiles.KIND, GraphFiles.FORMAT, (generation, manifest) -> new GraphFiles(generation));
    }

    private static TableFile table(String file, String sample) {
        return file.equals(SAMPLE)
                ? TableFile.of(requireNonNull(Inputs.class.getResourceAsStream("/sample/" + sample)))
                : TableFile.of(Path.of(file));
    }
}
