package io.addrmatch.cli;

import static io.addrmatch.cli.Run.pipe;
import static io.addrmatch.cli.Run.run;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvReader;
import io.addrmatch.AddressParser;
import io.addrmatch.CoordinateSystem;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.batch.Batch;
import io.addrmatch.batch.GeocodeBatch;
import io.addrmatch.batch.LabelFile;
import io.addrmatch.batch.ParseBatch;
import io.addrmatch.batch.ReverseBatch;
import io.addrmatch.batch.TableFile;
import io.addrmatch.batch.TableOutput;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.io.FileUtils;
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
                .contains("result_evidence", "house_number_agrees");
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

        assertThat(readme).contains(Run.on(Terminal.PLAIN, "parse", text).out());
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

    @Test
    void standardInputAndOutputTakeAnyFormat() {
        assertThat(pipe(
                                "{\"no\":7,\"地址\":\"杭州余杭区\"}\n",
                                "parse",
                                "--in",
                                "-",
                                "--in-format",
                                "jsonl",
                                "--out-format",
                                "jsonl")
                        .out())
                .startsWith("{\"no\":7,\"地址\":\"杭州余杭区\",\"result_status\":\"matched\"")
                .contains("\"result_code\":\"330110\"");
    }

    @Test
    void deidentifiedCodeStopsAtTheTownshipUnlessItIsAskedFor() {
        String text = "杭州市余杭区五常街道五常社区";

        assertThat(run("parse", "--deidentify", text).out())
                .contains(",330110005,330110,")
                .doesNotContain("社区", "query");
        assertThat(run("parse", "--deidentify", "--keep", "result_code", text).out())
                .containsPattern(",330110005\\d{3},");
    }

    @Test
    void clerksDecisionsApplyAtOnceSurviveTheNextRunAndServeAsLabels(@TempDir Path work) throws IOException {
        String rows = "text\n望湖路20号\n半山咖啡\n=半山咖啡\n半山咖啡\n云溪市博物馆\n";
        Path review = work.resolve("review.csv");
        pipe(rows, "geocode", "--index", index, "--in", "-", "--review", review.toString());
        List<String> open = Files.readAllLines(review);
        assertThat(open).hasSize(4);
        assertThat(open.get(1)).startsWith("半山咖啡,2,ambiguous,,");
        assertThat(open.get(3)).startsWith("'=半山咖啡,1,");
        Files.write(
                review,
                List.of(
                        open.get(0),
                        open.get(1).replaceFirst(",,", ",Ｂ,"),
                        open.get(2).replaceFirst(",,", ",无,"),
                        open.get(3).replaceFirst(",,", ",ID:3,")));
        String second = open.get(1).split(",", -1)[7].substring("id:".length());

        List<String> lines = pipe(
                        rows,
                        "geocode",
                        "--index",
                        index,
                        "--in",
                        "-",
                        "--overrides",
                        review.toString(),
                        "--review",
                        review.toString())
                .out()
                .lines()
                .toList();

        assertThat(lines.get(1)).startsWith("望湖路20号,no_match,0.0000,,confirmed,");
        assertThat(lines.get(2))
                .startsWith("半山咖啡,matched,1.0000,place,confirmed,")
                .contains(",," + second + ",半山咖啡");
        assertThat(lines.get(3)).contains("confirmed", "妇幼保健院");
        assertThat(LabelFile.places(TableFile.of(review))).hasSize(3);
    }

    @ParameterizedTest
    @CsvSource({
        "2,半山咖啡(码头街店) 码头街77号,could be a candidate",
        "a,麒麟驿站,now belongs to another place",
        "id:43,半山咖啡(码头街店) 望湖路1号,now belongs to another place",
        "id:4000,,(input): row 2: the label has the id 4000"
    })
    void decisionThatMayNotMeanWhatItSaysStopsTheCommand(String decision, String shown, String cause) {
        assertThat(pipe(
                                "text,decision,a,a_key\n半山咖啡," + decision + "," + shown + ",id:43\n",
                                "geocode",
                                "--index",
                                index,
                                "--overrides",
                                "-",
                                "某处")
                        .err())
                .contains(cause);
    }

    @Test
    void notesInAReviewFileStayWithTheirTextsAndChangeNoDecision(@TempDir Path work) throws IOException {
        Path review = Files.writeString(
                work.resolve("review.csv"),
                "text,decision,address\n半山咖啡,id:43,云溪市博物馆\n望湖路20号,,再问\n",
                Charset.forName("GB18030"));

        Run run = run(
                "geocode",
                "--index",
                index,
                "--overrides",
                review.toString(),
                "--review",
                review.toString(),
                "--review-encoding",
                "GB18030",
                "半山咖啡",
                "望湖路20号");

        assertThat(run.out()).contains("半山咖啡,matched,1.0000,place,confirmed");
        assertThat(Files.readAllLines(review).get(1))
                .startsWith("望湖路20号,1,approximate,,")
                .endsWith(",再问");
    }

    @Test
    void joinedReviewFilesLoseNothingAndMayNotDisagree(@TempDir Path work) throws IOException {
        Path review = Files.writeString(
                work.resolve("review.csv"), "text,decision,Note,note,,\n朝阳区,code:110105,甲,乙,丙,丁\n朝阳区,,再问,,,\n");

        run("parse", "--review", review.toString(), "--overrides", review.toString(), "杭州市");

        assertThat(Files.readString(review)).contains(",Note,note,,\n", ",code:110105,", ",甲,乙,丙,丁\n", ",再问,,,\n");
        assertThat(pipe("text,decision\n朝阳区,code:110105\n朝阳区,code:220104\n", "parse", "--overrides", "-", "朝阳区")
                        .err())
                .contains("row 3: an earlier row has another decision");
    }

    @Test
    void parsersDecisionsNameADivisionOrNone(@TempDir Path work) throws IOException {
        Path review = work.resolve("review.csv");
        run("parse", "朝阳区", "鼓楼区", "--review", review.toString());
        List<String> open = Files.readAllLines(review);
        Files.write(
                review,
                List.of(
                        open.get(0),
                        open.get(1).replaceFirst(",,", ",code:220104,"),
                        open.get(2).replaceFirst(",,", ",none,")));

        List<String> lines = run("parse", "朝阳区", "鼓楼区", "--overrides", review.toString())
                .out()
                .lines()
                .toList();

        assertThat(open.get(1)).contains("北京市朝阳区,code:110105");
        assertThat(lines.get(1)).contains(",matched,", "confirmed", ",长春市,");
        assertThat(lines.get(2)).contains(",no_match,", "confirmed");
    }

    @ParameterizedTest
    @CsvSource({"朝阳区,长春市朝阳区,220104", "朝阳区,吉林省长春市朝阳区,220104", "杭州市文一西路,余杭区,330110", "南京市某处,鼓楼区,320106"})
    void divisionsNameIsADecision(String text, String decision, String code) {
        assertThat(pipe("text,decision\n" + text + "," + decision + "\n", "parse", "--overrides", "-", text)
                        .out())
                .contains(",matched,", "confirmed", "," + code + ",");
    }

    @ParameterizedTest
    @CsvSource({"鼓楼区,several divisions", "麒麟驿站,the decision has", "code:999999,the decision has"})
    void decisionThatCannotBeAppliedIsNamedByItsFileAndRow(String decision, String cause, @TempDir Path work)
            throws IOException {
        Path first = Files.writeString(work.resolve("first.csv"), "text,decision\n朝阳区,code:110105\n");
        Path second = Files.writeString(work.resolve("second.csv"), "text,decision\n别处,\n某处," + decision + "\n");

        assertThat(run("parse", "--overrides", first.toString(), "--overrides", second.toString(), "某处")
                        .err())
                .contains(second + ": row 3: " + cause);
    }

    @Test
    void farPlaceIsNoMatchUnlessTheRadiusSaysSo() {
        assertThat(run("reverse", "--index", index, "116.4,39.9").out()).containsPattern(",no_match,.* is 11\\d{5} m");
        assertThat(run("reverse", "--index", index, "--radius", "Infinity", "116.4,39.9")
                        .out())
                .contains(",matched,");
    }

    @Test
    void geoJsonIsWrittenInWgs84UnlessAnotherSystemIsAskedFor() {
        String text = "望湖路18号第一人民医院";

        assertThat(run("geocode", "--index", index, "--out-format", "geojson", text)
                        .out())
                .contains("\"coordinates\":[120.097");
        assertThat(run("geocode", "--index", index, "--out-format", "geojson", "--out-crs", "gcj02", text)
                        .out())
                .contains("\"coordinates\":[120.10198,30.25]");
        assertThat(run("parse", "--out-format", "geojson", "杭州市").out())
                .isEqualTo(run("parse", "--out-format", "geojson", "--out-crs", "wgs84", "杭州市")
                        .out())
                .isNotEqualTo(run("parse", "--out-format", "geojson", "--out-crs", "gcj02", "杭州市")
                        .out());
    }

    @Test
    void javaWritesGeoJsonInWgs84Too() throws IOException {
        try (Geocoder geocoder = Geocoder.open(Path.of(index));
                AddressParser parser = AddressParser.china()) {
            assertThat(geoJson(new GeocodeBatch(geocoder), "望湖路18号第一人民医院")).contains("\"coordinates\":[120.097");
            assertThat(geoJson(new ReverseBatch(geocoder, 1, 10), "120.10198,30.25"))
                    .contains("\"coordinates\":[120.097");
            assertThat(geoJson(new ParseBatch(parser), "杭州市"))
                    .isEqualTo(run("parse", "--out-format", "geojson", "--out-crs", "wgs84", "杭州市")
                            .out());
        }
    }

    private static String geoJson(Batch<?, ?> batch, String text) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        batch.run(List.of(text), TableOutput.of(out).format("geojson"));
        return out.toString(StandardCharsets.UTF_8);
    }

    @Test
    void geoJsonIsReadAsWgs84UnlessAnotherSystemIsGiven(@TempDir Path work) throws IOException {
        Location gps = CoordinateSystem.GCJ02.convert(new Location(120.10198, 30.25), CoordinateSystem.WGS84);
        String point = Files.writeString(work.resolve("point.geojson"), """
                {"features": [{"id": 1, "properties": {"name": "麒麟驿站"}, "geometry": {"coordinates": [%s, %s]}}]}
                """.formatted(gps.lng(), gps.lat()))
                .toString();
        String own = work.resolve("own").toString();
        String copy = work.resolve("copy").toString();
        FileUtils.copyDirectory(new File(index), new File(copy));

        run("index", "--places", point, "--out", own);
        run("update", "--places", point, "--index", copy);

        assertThat(run("verify", own).out()).contains("wgs84");
        assertThat(run("geocode", "--index", copy, "麒麟驿站").out()).contains(",120.10198,30.25,");
        assertThat(run("reverse", "--index", index, "--in", point).out()).contains(",matched,0.00,");
        assertThat(run("reverse", "--index", index, "--in", point, "--in-crs", "gcj02")
                        .out())
                .doesNotContain(",0.00,");
    }

    @Test
    void parsedTableCanBeGeocodedUnderAnotherPrefix() {
        String parsed = run("parse", "望湖路18号第一人民医院").out();

        assertThat(pipe(parsed, "geocode", "--index", index, "--in", "-").err()).contains("--prefix");
        assertThat(pipe(parsed, "geocode", "--index", index, "--in", "-", "--prefix", "geo_", "--columns", "name")
                        .out())
                .contains(",geo_name\n")
                .endsWith(",云溪市第一人民医院\n");
    }

    @Test
    void noOutputReplacesAFileThatIsReadOrIsSomebodyElses(@TempDir Path work) throws IOException {
        String in = Files.writeString(work.resolve("in.csv"), "text\n朝阳区\n").toString();

        for (String option : List.of("--out", "--summary", "--review")) {
            assertThat(run("parse", "--in", in, option, in).status()).isEqualTo(2);
        }
        assertThat(run("parse", "朝阳区", "--review", in).err()).contains("is not a review file");
        assertThat(run("parse", "朝阳区", "--out", index + "/CURRENT").err()).contains("belongs to an index");
        assertThat(Path.of(in)).hasContent("text\n朝阳区");
    }

    @Test
    void changeKeepsTheValuesThatItsFileHasNoColumnFor(@TempDir Path work) throws IOException {
        String copy = work.resolve("index").toString();
        FileUtils.copyDirectory(new File(index), new File(copy));

        pipe("id,name\n1,麒麟医院\n", "update", "--index", copy, "--places", "-");
        assertThat(run("geocode", "--index", copy, "麒麟医院").out()).contains(",120.10198,30.25,", ",1,麒麟医院,望湖路18号");

        pipe("id,name,address\n1,麒麟医院,\n", "update", "--index", copy, "--places", "-");
        assertThat(run("geocode", "--index", copy, "麒麟医院").out())
                .contains(",1,麒麟医院,")
                .doesNotContain("望湖路18号");

        assertThat(pipe("id,name,X,Y\n1,麒麟医院,120.2,30.3\n", "update", "--index", copy, "--places", "-")
                        .err())
                .contains("[X, Y] may hold coordinates");
        assertThat(pipe("id,name,lng,lat\n1.0,麒麟医院,120.2,30.3\n", "update", "--index", copy, "--places", "-")
                        .err())
                .contains("the id 1.0 is new, but the index has 1");
    }

    @Test
    void exactNameBeatsAnotherThatItSoundsLikeAShortFormOf() {
        assertThat(run("geocode", "--index", index, "云溪市图书馆").out()).contains(",matched,", ",7,云溪市图书馆,");
        assertThat(run("geocode", "--index", index, "云溪市图书馆对面").out()).contains(",approximate,", ",7,云溪市图书馆,");
    }

    @Test
    void updatedPlaceIsFoundByTextAndByPoint(@TempDir Path work) throws IOException {
        String copy = work.resolve("index").toString();
        FileUtils.copyDirectory(new File(index), new File(copy));

        Run update = pipe(
                "action,id,name,lng,lat\nadd,900,麒麟驿站,121.5,31.2\ndelete,1,,,\n",
                "update",
                "--index",
                copy,
                "--places",
                "-");

        assertThat(update.err()).contains("1 added, 0 changed, 1 deleted");
        assertThat(run("geocode", "--index", copy, "麒麟驿站").out()).contains(",matched,", ",900,");
        assertThat(run("reverse", "--index", copy, "121.5,31.201").out()).contains(",matched,111.20,121.5,31.2,");
        assertThat(run("reverse", "--index", copy, "121.5,31.2", "--in-crs", "gcj02", "--out-crs", "wgs84")
                        .out())
                .contains(",0.00,121.49555");
    }

    @Test
    void evaluationPrintsThePapersTablesAndItsPageMasksAndEscapes(@TempDir Path work) throws IOException {
        Path page = work.resolve("report.html");
        String labels = "query,id\n望湖路18号第一人民医院,1\n<script>王某某 13900000000 长乐路66号第二人民医院,3\n";

        Run run = pipe(labels, "evaluate", "--index", index, "--in", "-", "--report", page.toString());

        assertThat(run.out()).contains("| 2 | 50.0 |", "MRR@10", "Accuracy@1.5 km", "1200 m");
        assertThat(Files.readString(page))
                .contains("Calibration", "<polygon", "<td>长乐路</td>")
                .doesNotContain("<script", "王某某", "13900000000", "66号", "://");
    }

    @Test
    void otherModelOrAnAbsentGpuIsRefused() {
        assertThat(run("geocode", "--index", index, "--model", "someone/other", "某处")
                        .err())
                .contains("built with the model compact");
        assertThat(run("geocode", "--index", index, "--device", "cuda", "某处").err())
                .contains("cannot be used", "addrmatch-onnx-cuda");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            geocode 某处                           | --index DIR or --places FILE
            geocode --index x                      | TEXT or --in FILE
            geocode --index x --keep y 某处         | --keep needs --deidentify
            parse --llm http://127.0.0.1:1 某处     | go together
            index --places x --out y --fine-tune   | need --model
            geocode --index x --top-k 0 某处       | Top-K must be
            geocode --index x --near 1 某处        | LNG,LAT
            parse --out x.parquet 某处             | this format is not written
            parse --review x.xls 某处              | this format is not written
            parse --out x.xlsx --out-encoding GBK 某处 | only CSV and TSV
            """)
    void wrongOptionsSayWhatIsWanted(String args, String expected) {
        Run run = run(args.split(" "));

        assertThat(run.status()).isEqualTo(2);
        assertThat(run.err()).contains(expected);
    }
}
