package io.addrmatch.benchmarks;

import io.addrmatch.Device;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Query;
import io.addrmatch.core.text.Aligner;
import io.addrmatch.core.text.Coverage;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.Search;
import io.addrmatch.index.decision.Decider;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Rankers;
import io.addrmatch.index.ranking.Ranking;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.region.Region;
import io.addrmatch.index.retrieval.VectorRetriever;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.index.store.PlaceIndex;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** The time of each stage of geocoding, and of the similarities inside them, on inputs that earlier stages have prepared. */
@State(Scope.Thread)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MICROSECONDS)
@Fork(1)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 3, time = 1)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class GeocodeStageBenchmark {
    private static final int SCORED_VECTORS = 64;

    /** One query after each stage. */
    private record Prepared(
            List<Shortlist> quick, List<float[]> vector, List<Region> region, Shortlist full, Ranking ranking) {
        Request request() {
            return full.request();
        }
    }

    @Param(Inputs.SAMPLE)
    public String index;

    @Param(Inputs.SAMPLE)
    public String queries;

    private final GeocodeOptions options = GeocodeOptions.builder().build();
    private OpenIndex open;
    private Search search;
    private Rankers rankers;
    private Decider decider;
    private VectorRetriever byVector;
    private Round<Prepared> inputs;

    @Setup
    public void prepare() throws IOException {
        IndexFiles files = Inputs.indexFiles(index);
        open = OpenIndex.open(files, Device.AUTO);
        search = new Search(open, options, Set.of());
        rankers = Rankers.read(files);
        decider = new Decider(open.places(), options.threshold());
        byVector = new VectorRetriever(open.places());
        List<Prepared> all = new ArrayList<>();
        for (String text : Inputs.texts(queries)) {
            List<Shortlist> quick = List.of(search.quickLook(search.normalise(Query.of(text))));
            List<float[]> vector = search.encode(quick);
            List<Region> region = search.proposeRegions(quick, vector);
            Shortlist full = search.retrieve(List.of(search.wideLook(quick.get(0))), vector, region)
                    .get(0);
            all.add(new Prepared(quick, vector, region, full, Ranking.of(full, rankers.thorough())));
        }
        inputs = new Round<>(
                all.stream().filter(one -> !one.full().candidates().isEmpty()).toList());
    }

    @Benchmark
    public Object normalise() {
        return search.normalise(inputs.next().request().query());
    }

    @Benchmark
    public Object quickLook() throws IOException {
        return Ranking.of(search.quickLook(inputs.next().request()), rankers.quick());
    }

    @Benchmark
    public Object wideLook() throws IOException {
        return search.wideLook(inputs.next().quick().get(0));
    }

    @Benchmark
    public Object encode() {
        return search.encode(inputs.next().quick());
    }

    @Benchmark
    public Object proposeRegion() {
        Prepared next = inputs.next();
        return search.proposeRegions(next.quick(), next.vector());
    }

    @Benchmark
    public Object retrieve() throws IOException {
        Prepared next = inputs.next();
        return search.retrieve(next.quick(), next.vector(), next.region());
    }

    @Benchmark
    public Object rank() {
        return Ranking.of(inputs.next().full(), rankers.thorough());
    }

    @Benchmark
    public Object decide() throws IOException {
        return decider.decide(inputs.next().ranking());
    }

    /** Scores up to {@value #SCORED_VECTORS} stored vectors. */
    @Benchmark
    public float similarityOfVectors() throws IOException {
        PlaceIndex.Cosines cosines =
                open.places().cosines(inputs.next().vector().get(0));
        float sum = 0;
        for (int place = 0; place < Math.min(SCORED_VECTORS, open.places().size()); place++) {
            sum += cosines.of(place);
        }
        return sum;
    }

    /** Scans the proposed region exactly, however wide it is. */
    @Benchmark
    public Object similarityInRegion() throws IOException {
        Prepared next = inputs.next();
        return byVector.scan(next.request(), next.vector().get(0), next.region().get(0), options.topK());
    }

    /** Aligns a query with one name, and measures how much of the name it has. */
    @Benchmark
    public Object similarityOfNames() {
        Prepared next = inputs.next();
        Tokens name = next.ranking().candidates().get(0).candidate().profile().name();
        return Coverage.of(new Aligner(next.request().tokens()).align(name), token -> false, false);
    }

    @TearDown
    public void close() throws IOException {
        open.close();
    }
}
