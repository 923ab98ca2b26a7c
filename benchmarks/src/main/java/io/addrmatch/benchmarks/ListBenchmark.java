package io.addrmatch.benchmarks;

import io.addrmatch.AddressParser;
import io.addrmatch.DivisionDirectory;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Neighbour;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParsedAddress;
import io.addrmatch.Place;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.TearDown;
import org.openjdk.jmh.annotations.Warmup;

/** Lists a second through the library's batch calls and look-ups, on one thread. Multiply by {@code size} for rows a second. */
@State(Scope.Thread)
@Fork(2)
@Warmup(iterations = 6, time = 2)
@Measurement(iterations = 4, time = 2)
@SuppressWarnings("NullAway.Init") // JMH fills in the fields.
public class ListBenchmark {
    @Param({"10", "1000"})
    public int size;

    @Param(Inputs.SAMPLE)
    public String index;

    @Param(Inputs.SAMPLE)
    public String queries;

    private Round<String> texts;
    private Round<Location> points;
    private Round<String> counties;
    private AddressParser parser;
    private Geocoder geocoder;
    private DivisionDirectory directory;

    @Setup
    public void open() throws IOException {
        texts = new Round<>(Inputs.texts(queries));
        try (Stream<Place> rows = Inputs.indexFiles(index).rows().read()) {
            points = new Round<>(rows.map(Place::location).toList());
        }
        parser = AddressParser.china(ParseOptions.builder().threads(1).build());
        geocoder = Geocoder.open(
                Inputs.index(index), GeocodeOptions.builder().threads(1).build());
        directory = DivisionDirectory.china();
        counties = new Round<>(directory.provinces().stream()
                .flatMap(province -> province.children().stream())
                .flatMap(city -> city.children().stream())
                .map(DivisionDirectory.Entry::name)
                .toList());
    }

    @Benchmark
    public List<ParsedAddress> parseAll() {
        return parser.parseAll(next(texts).toList());
    }

    @Benchmark
    public List<GeocodeResult> geocodeAll() {
        return geocoder.geocodeAll(next(texts).toList());
    }

    @Benchmark
    public List<List<Neighbour>> reverse() {
        return next(points).map(point -> geocoder.reverse(point, 1)).toList();
    }

    @Benchmark
    public List<List<DivisionDirectory.Match>> findDivisions() {
        return next(counties).map(directory::find).toList();
    }

    @TearDown
    public void close() {
        parser.close();
        geocoder.close();
    }

    private <T> Stream<T> next(Round<T> items) {
        return Stream.generate(items::next).limit(size);
    }
}
