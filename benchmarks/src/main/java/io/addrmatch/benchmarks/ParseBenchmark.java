package io.addrmatch.benchmarks;

import io.addrmatch.AddressParser;
import io.addrmatch.ParsedAddress;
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

/** Addresses a second on one thread, going round a file's column {@code address}. {@code cpca_rival.py} is its rival. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 4, time = 2)
@Measurement(iterations = 4, time = 2)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class ParseBenchmark {
    @Param("examples/places.csv")
    public String addresses;

    /** A graph folder, or "bundled". */
    @Param("bundled")
    public String graph;

    private List<String> texts;
    private AddressParser parser;
    private int next;

    @Setup
    public void open() throws IOException {
        texts = QueryFile.read(Path.of(addresses)).stream()
                .map(row -> row.getField("address"))
                .toList();
        parser = graph.equals("bundled") ? AddressParser.china() : AddressParser.open(Path.of(graph));
    }

    @Benchmark
    public ParsedAddress parse() {
        next = (next + 1) % texts.size();
        return parser.parse(texts.get(next));
    }

    @TearDown
    public void close() {
        parser.close();
    }
}
