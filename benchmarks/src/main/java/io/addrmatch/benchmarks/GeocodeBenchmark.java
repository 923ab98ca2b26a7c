package io.addrmatch.benchmarks;

import io.addrmatch.Device;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.Query;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.Pipeline;
import io.addrmatch.index.Stage;
import io.addrmatch.index.locating.Locator;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.store.IndexFiles;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Queries a second on one thread, from text to result, going round a file of queries. No engine caches results. */
@State(Scope.Thread)
@Fork(value = 2, jvmArgsAppend = "-Xmx3g")
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 4, time = 2)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class GeocodeBenchmark {
    /** What is being measured. */
    public enum Engine {
        ADDRMATCH,
        /** Every query goes through the models. */
        NO_STAGE_SKIPPED,
        LUCENE_BM25
    }

    private interface Searcher {
        Object search(String text) throws IOException;
    }

    @Param
    public Engine engine;

    @Param(Inputs.SAMPLE)
    public String index;

    @Param(Inputs.SAMPLE)
    public String queries;

    @Param("20")
    public int topK;

    @Param("1000")
    public int buffer;

    private Round<String> texts;
    private Searcher searcher;
    private Closeable resource;

    @Setup
    public void open() throws IOException {
        texts = new Round<>(Inputs.texts(queries));
        GeocodeOptions options =
                GeocodeOptions.builder().topK(topK).bufferMetres(buffer).build();
        switch (engine) {
            case ADDRMATCH -> {
                Geocoder geocoder = Geocoder.open(Inputs.index(index), options);
                searcher = geocoder::geocode;
                resource = geocoder::close;
            }
            case NO_STAGE_SKIPPED -> {
                IndexFiles files = Inputs.indexFiles(index);
                OpenIndex open = OpenIndex.open(files, Device.AUTO);
                Pipeline pipeline = new Pipeline(
                        open,
                        Rankers.read(files),
                        Locator.read(open.places(), files),
                        options,
                        Set.of(Stage.QUICK_LOOK));
                searcher = text -> pipeline.geocode(List.of(Query.of(text)));
                resource = open;
            }
            case LUCENE_BM25 -> {
                Bm25Rival rival = Bm25Rival.over(index);
                searcher = rival::search;
                resource = rival;
            }
        }
    }

    @Benchmark
    public Object geocode() throws IOException {
        return searcher.search(texts.next());
    }

    @TearDown
    public void close() throws IOException {
        resource.close();
    }
}
