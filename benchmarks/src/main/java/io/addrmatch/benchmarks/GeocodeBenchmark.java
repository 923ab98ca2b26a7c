package io.addrmatch.benchmarks;

import io.addrmatch.Geocoder;
import io.addrmatch.Place;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import io.addrmatch.train.IndexBuilder;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/**
 * Queries a second on one thread, from text to result, going round a file of queries. Neither engine caches results.
 * The index is built first if the folder does not hold one of that table.
 */
@State(Scope.Thread)
@Fork(value = 2, jvmArgsAppend = "-Xmx3g")
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 4, time = 2)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class GeocodeBenchmark {
    /** What is being measured. */
    public enum Engine {
        ADDRMATCH,
        LUCENE_BM25
    }

    private interface Searcher {
        Object search(String text) throws IOException;
    }

    @Param
    public Engine engine;

    @Param("examples/places.csv")
    public String places;

    @Param("examples/queries.csv")
    public String queries;

    @Param("benchmarks/target/index")
    public String index;

    private List<String> texts;
    private Searcher searcher;
    private Closeable resource;
    private int next;

    @Setup
    public void open() throws IOException {
        texts = QueryFile.read(Path.of(queries)).stream()
                .map(row -> row.getField("query"))
                .toList();
        List<Place> rows = PlaceFile.read(TableFile.of(Path.of(places))).table().requireNoBadRows();
        if (engine == Engine.ADDRMATCH) {
            new IndexBuilder().buildIfChanged(rows.stream(), Path.of(index));
            Geocoder geocoder = Geocoder.open(Path.of(index));
            searcher = geocoder::geocode;
            resource = geocoder::close;
        } else {
            Bm25Rival rival = new Bm25Rival(rows);
            searcher = rival::search;
            resource = rival;
        }
    }

    @Benchmark
    public Object geocode() throws IOException {
        next = (next + 1) % texts.size();
        return searcher.search(texts.get(next));
    }

    @TearDown
    public void close() throws IOException {
        resource.close();
    }
}
