package io.addrmatch.benchmarks;

import io.addrmatch.AddressParser;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParsedAddress;
import java.io.IOException;
import java.nio.file.Path;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Addresses a second on one thread, going round a file of them. {@code command_line.py} has the rival. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 4, time = 2)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class ParseBenchmark {
    @Param(Inputs.SAMPLE)
    public String queries;

    /** A graph folder, or "bundled". */
    @Param("bundled")
    public String graph;

    @Param("15")
    public int topK;

    private Round<String> texts;
    private AddressParser parser;

    @Setup
    public void open() throws IOException {
        texts = new Round<>(Inputs.texts(queries));
        parser = graph.equals("bundled")
                ? AddressParser.china()
                : AddressParser.open(
                        Path.of(graph), ParseOptions.builder().topK(topK).build());
    }

    @Benchmark
    public ParsedAddress parse() {
        return parser.parse(texts.next());
    }

    @TearDown
    public void close() {
        parser.close();
    }
}
