package io.addrmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {
    private static final String SAMPLE = "../examples/places.csv";

    @TempDir
    static Path folder;

    private static String index;

    private record Run(int status, String out, String err) {}

    private static Run run(String... args) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        int status = Main.run(new PrintWriter(out), new PrintWriter(err), args);
        return new Run(status, out.toString(), err.toString());
    }

    @BeforeAll
    static void buildWithABadRowSetAside() throws IOException {
        index = folder.resolve("index").toString();
        Path table = Files.writeString(
                folder.resolve("places.csv"), Files.readString(Path.of(SAMPLE)) + "999,某处,,,,30.2,120.1\n");

        Run refused = run("index", "--places", table.toString(), "--out", index);
        assertThat(refused.status()).isEqualTo(1);
        assertThat(refused.err()).contains("row 82: latitude and longitude are swapped", "--rejects");
        assertThat(Path.of(index)).doesNotExist();

        Run built = run(
                "index",
                "--places",
                table.toString(),
                "--out",
                index,
                "--crs",
                "gcj02",
                "--rejects",
                folder.resolve("rejects.csv").toString());
        assertThat(built.err()).contains("Training 100%", "Indexed 80 places");
        assertThat(Files.readAllLines(folder.resolve("rejects.csv"))).hasSize(2);
    }

    @Test
    void sampleQueriesGetTheirLabels() throws IOException {
        Path out = folder.resolve("results.csv");

        Run run = run(
                "geocode",
                "--index",
                index,
                "--in",
                "../examples/queries.csv",
                "--column",
                "query",
                "--out",
                out.toString());

        assertThat(run.err()).contains("10 matched, 1 approximate, 1 ambiguous");
        try (var results = CsvReader.builder().ofNamedCsvRecord(out)) {
            assertThat(results.stream().filter(row -> !row.getField("id").isEmpty()))
                    .hasSize(10)
                    .allMatch(row -> row.getField("id").equals(row.getField("result_id")));
        }
    }

    @Test
    void explainAddsNamedEvidence() {
        assertThat(run("geocode", "--index", index, "--explain", "望湖路18号第一人民医院").out())
                .contains("result_evidence", "door_agrees");
    }

    @Test
    void searchOptionsReachTheGeocoder() {
        assertThat(run("geocode", "--index", index, "--threshold", "1", "云溪师大图书馆")
                        .out())
                .contains(",ambiguous,");
        assertThat(run("geocode", "--index", index, "--preset", "paper", "--explain", "云溪市博物馆")
                        .out())
                .contains("cosine");
        assertThat(run("geocode", "--index", index, "--within", "100,20,500", "云溪市博物馆")
                        .out())
                .contains(",no_match,");
    }

    @Test
    void verifyDescribesASoundIndexAndRefusesAnAbsentOne() {
        assertThat(run("verify", index).out()).contains("sound", "places: 80", "gcj02");
        assertThat(run("verify", folder.resolve("absent").toString()).status()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            geocode 某处                           | --index DIR or --places FILE
            geocode --index x                      | TEXT or --in FILE
            geocode --index x --in y               | --column
            geocode --index x --top-k 0 某处       | Top-K must be
            geocode --index x --near 1 某处        | LNG,LAT
            """)
    void wrongOptionsSayWhatIsWanted(String args, String expected) {
        Run run = run(args.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(expected);
    }
}
