package io.addrmatch.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.Match;
import io.addrmatch.Place;
import io.addrmatch.Query;
import io.addrmatch.Status;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class GeocodeBatchTest {
    /** Answers each query with a place that is named after its text and lies at its bias. */
    private static final class Echo implements Geocoder {
        @Override
        public GeocodeResult geocode(Query query) {
            Place place = Place.of(
                    "1", query.text(), "x", Objects.requireNonNullElse(query.bias(), new Location(1, 0.00001)));
            return new GeocodeResult(
                    Status.MATCHED,
                    Optional.of(new Match(place, 0.5, List.of())),
                    Optional.of(Level.PLACE),
                    Set.of(),
                    List.of(),
                    "");
        }

        @Override
        public Stream<GeocodeResult> geocodeAll(Stream<Query> queries) {
            return queries.map(this::geocode);
        }

        @Override
        public void close() {}
    }

    @TempDir
    Path folder;

    private final GeocodeBatch batch = new GeocodeBatch(new Echo());

    private TableFile file(String content) throws IOException {
        return TableFile.of(Files.writeString(folder.resolve("in.csv"), content));
    }

    private List<String> run(String content) throws IOException {
        StringWriter out = new StringWriter();
        batch.run(file(content), "text", out);
        return out.toString().lines().toList();
    }

    @Test
    void inputCellsComeOutUnchangedBeforeTheResult() throws IOException {
        assertThat(run("no,text\n007, 翠微苑\n"))
                .containsExactly(
                        "no,text,result_status,result_confidence,result_level,result_flags,result_lng,result_lat,result_alternatives,result_message,result_id,result_name,result_address",
                        "007, 翠微苑,matched,0.5000,place,,1,0.00001,[],,1,翠微苑,x");
    }

    @Test
    void blankLineOfAOneColumnFileIsARow() throws IOException {
        assertThat(run("text\na\n\nb\n")).hasSize(4);
    }

    @Test
    void tableTextNeverBecomesAFormula() throws IOException {
        assertThat(run("text\n=1+1\n").get(1)).endsWith(",'=1+1,x");
    }

    @Test
    void badRowIsInvalidAndLosesNothing() throws IOException {
        batch.nearColumn("near").near(new Location(5, 6));

        List<String> lines = run("near,text\nhere,a\n,b,c\n\"3,4\",d\n,e\n");

        assertThat(lines.get(1)).startsWith("here,a,invalid,").contains("a point is LNG,LAT");
        assertThat(lines.get(2)).startsWith(",\"b,c\",invalid,");
        assertThat(lines.get(3)).contains(",3,4,");
        assertThat(lines.get(4)).contains(",5,6,");
    }

    @Test
    void failedRunLeavesNoFileAndTheInputIsNeverReplaced() throws IOException {
        TableFile in = file("text,result_id\na,b\n");

        assertThatThrownBy(() -> batch.run(in, "text", folder.resolve("out.csv")))
                .hasMessageContaining("result_id");
        assertThatThrownBy(() -> batch.run(in, "text", in.path())).hasMessageContaining("is the input");
        assertThat(folder.toFile().list()).containsExactly("in.csv");
    }
}
