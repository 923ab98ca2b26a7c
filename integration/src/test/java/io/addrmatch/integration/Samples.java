package io.addrmatch.integration;

import io.addrmatch.AddressParser;
import io.addrmatch.Compound;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.ParseOptions;
import io.addrmatch.Place;
import io.addrmatch.batch.GraphInputs;
import io.addrmatch.batch.PlaceFile;
import io.addrmatch.batch.TableFile;
import io.addrmatch.train.GraphBuilder;
import io.addrmatch.train.IndexBuilder;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;

/** The example tables' index and graph, built once for all tests of a run. They must not be changed. */
final class Samples {
    static final Path ROOT = Path.of("..").toAbsolutePath().normalize();
    static final Path PLACES = ROOT.resolve("examples/places.csv");
    static final Path COMPOUNDS = ROOT.resolve("examples/compounds.csv");
    static final Path QUERIES = ROOT.resolve("examples/queries.csv");

    /** Texts that between them reach every stage of a geocoder and a parser. */
    static final List<String> TEXTS = List.of(
            "青澜区望湖路18号云溪第一人民医院",
            "望湖路20号",
            "半山咖啡",
            "幸福大街8号鸿运五金",
            "师大图书馆对面",
            "杭州西湖区听蓝花园二期3幢",
            "听澜花园",
            "枕溪雅苑5栋",
            "朝阳区",
            "广东深圳南山区粤海街道科苑路15号",
            "Haidian District, Beijing",
            "");

    /** A path in the build's own folder, or in the one that the property {@code addrmatch.samples} names. */
    private static final Path FOLDER =
            Path.of(System.getProperty("addrmatch.samples", "target/samples")).toAbsolutePath();

    private static final Set<Path> BUILT = new HashSet<>();

    @FunctionalInterface
    interface Call<T> {
        T run() throws IOException;
    }

    private Samples() {}

    static List<Place> places() {
        return unchecked(() -> PlaceFile.read(TableFile.of(PLACES)).table().requireNoBadRows());
    }

    static List<Compound> compounds() {
        return unchecked(() -> GraphInputs.compounds(TableFile.of(COMPOUNDS)));
    }

    static synchronized Path index() {
        Path index = FOLDER.resolve("index");
        if (isDue(index)) {
            unchecked(() -> new IndexBuilder()
                    .coordinateSystem(CoordinateSystem.GCJ02)
                    .buildIfChanged(places().stream(), index));
        }
        return index;
    }

    static synchronized Path graph() {
        Path graph = FOLDER.resolve("graph");
        if (isDue(graph)) {
            unchecked(() -> new GraphBuilder().area("杭州市西湖区").build(compounds().stream(), graph));
        }
        return graph;
    }

    static Geocoder geocoder(GeocodeOptions.Builder options) {
        return unchecked(() -> Geocoder.open(index(), options.build()));
    }

    static AddressParser parser(ParseOptions.Builder options) {
        return unchecked(() -> AddressParser.open(graph(), options.build()));
    }

    /** Copies a folder, and returns the copy. */
    static Path copy(Path from, Path to) throws IOException {
        FileUtils.copyDirectory(from.toFile(), to.toFile());
        return to;
    }

    /** A folder that was named is kept from run to run. Any other may be from older code. */
    private static boolean isDue(Path folder) {
        boolean first = BUILT.add(folder);
        if (System.getProperty("addrmatch.samples") != null) {
            return !Files.exists(folder);
        }
        if (first) {
            FileUtils.deleteQuietly(folder.toFile());
        }
        return first;
    }

    static <T> T unchecked(Call<T> call) {
        try {
            return call.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
