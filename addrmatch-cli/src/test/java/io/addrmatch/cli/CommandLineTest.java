package io.addrmatch.cli;

import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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

    @Test
    void parseWritesWhatTheReadmeShows() throws IOException {
        String readme = Files.readString(Path.of("../README.md"));
        String text = readme.split("\\./addrmatch parse \"", -1)[1].split("\"", -1)[0];

        assertThat(readme).contains(run("parse", text).out());
    }

    @Test
    void parseTakesAHomeAreaForEachRowAndEditsFromAFile() throws IOException {
        Path in = Files.writeString(folder.resolve("in.csv"), "text,home\n朝阳区,长春市\n朝阳区,\n朝阳区,不存在\n望湖街道,\n");
        Path edits = Files.writeString(folder.resolve("edits.csv"), "action,code,name\nadd,110105099,望湖街道\n");

        List<String> lines = run(
                        "parse",
                        "--in",
                        in.toString(),
                        "--column",
                        "text",
                        "--near-column",
                        "home",
                        "--near",
                        "北京市",
                        "--divisions",
                        edits.toString())
                .out()
                .lines()
                .toList();

        assertThat(lines.get(1)).contains(",220104,");
        assertThat(lines.get(2)).contains(",110105,");
        assertThat(lines.get(3)).contains(",invalid,");
        assertThat(lines.get(4)).contains(",110105099,");
    }

    @Test
    void graphIsBuiltVerifiedAndServed() {
        String graph = folder.resolve("graph").toString();

        assertThat(run("graph", "--compounds", "../examples/compounds.csv", "--area", "杭州市西湖区", "--out", graph)
                        .err())
                .contains("12 compounds");
        assertThat(run("verify", graph).out()).contains("a sound graph");
        assertThat(run("parse", "--graph", graph, "听蓝花园二期3幢").out()).contains(",matched,", ",蒋村街道,", ",听澜花园二期,");
        assertThat(run("geocode", "--index", graph, "某处").err()).contains("is of kind graph, not index");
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
