package io.addrmatch.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import com.google.common.geometry.S2Cell;
import com.google.common.geometry.S2CellId;
import io.addrmatch.Area;
import io.addrmatch.Device;
import io.addrmatch.Evidence;
import io.addrmatch.Flag;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Level;
import io.addrmatch.Location;
import io.addrmatch.Match;
import io.addrmatch.Place;
import io.addrmatch.Preset;
import io.addrmatch.Query;
import io.addrmatch.Status;
import io.addrmatch.core.storage.StoredFolder;
import io.addrmatch.index.OpenIndex;
import io.addrmatch.index.query.QueryReader;
import io.addrmatch.index.region.Region;
import io.addrmatch.index.region.RegionFinder;
import io.addrmatch.index.retrieval.VectorRetriever;
import io.addrmatch.index.store.AnalysedTable;
import io.addrmatch.index.store.IndexFiles;
import io.addrmatch.index.store.PlaceIndex;
import io.addrmatch.train.ranking.LabelledQuery;
import io.addrmatch.train.ranking.TrainingSet;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Trains one index for real, and holds the geocoder over it to its promises. */
class GeocoderTest {
    @TempDir
    static Path folder;

    private static Geocoder geocoder;

    @BeforeAll
    static void build() throws IOException {
        new IndexBuilder().build(Town.places().stream(), folder);
        geocoder = Geocoder.open(folder);
    }

    @AfterAll
    static void close() {
        geocoder.close();
    }

    private static String id(GeocodeResult result) {
        return result.best().orElseThrow().place().id();
    }

    private static List<Query> everyFifthPlace() {
        List<Place> places = Town.places();
        return IntStream.range(0, places.size() / 5)
                .mapToObj(i -> places.get(5 * i))
                .map(place -> Query.of(place.name() + place.address()))
                .toList();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            青澜区望湖路18号云溪市第一人民医院             | hospital
            望湖街18号第一人民医院                         | hospital
            第一人民医院 望湖路                            | hospital
            雲溪市第一人民醫院                             | hospital
            云西市第一人民一院                             | hospital
            云溪师大图书馆                                 | library
            码头街工行                                     | bank
            码头街42号附1号工商银行                        | bank
            叠翠山庄二期                                   | phase-2
            王某某 13800000000 叠翠山庄1期3栋2单元502      | phase-1
            長樂路３段１２號５Ｆ                           | door-5-12
            长乐路一段十二号                               | door-4-12
            银杏路40号                                     | door-6-40
            银杏路40-1号                                   | sub
            银杏路40号附1号                                | sub
            No. 16, Songqiao South Rd.                     | door-2-16
            半山咖啡银杏路                                 | cafe-6
            银杏路44-3-501                                 | door-6-44
            14 mill rd, harbuor bakery                     | bakery
            """)
    void whatPeopleTypeIsMatched(String text, String expected) {
        GeocodeResult result = geocoder.geocode(text);

        assertThat(id(result)).as(text).isEqualTo(expected);
        assertThat(result.status()).as("%s: %s", text, result).isEqualTo(Status.MATCHED);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "银杏路43号",
                "银杏路40之2号",
                "银杏路临40号",
                "望湖路19号第一人民医院",
                "第一人民医院对面",
                "第一人民医院南边",
                "第一人民医院北面500米",
                "第一人民医院 长乐路18号",
                "叠翠山庄3期",
                "半山咖啡",
                "白鹭区半山咖啡",
                "枫林市银杏路40号",
                "上海叠翠山庄1期",
                "成都市叠翠山庄1期",
                "叠翠山庄1期往东100米",
                "云溪师范大学体育馆",
                "云溪市第一中心医院",
                "中国建设银行(码头街支行)",
                "叠翠山庄1期 幸福路500号",
                "青澜区银杏路40号"
            })
    void someTextsAreNotMatchedAtAnyThresholdOrTopK(String text) throws IOException {
        try (Geocoder eager = Geocoder.open(
                folder, GeocodeOptions.builder().threshold(0).topK(1).build())) {
            assertThat(eager.geocode(text).status()).isNotEqualTo(Status.MATCHED);
        }
    }

    @Test
    void nearHouseNumberIsApproximateAndNextDoor() {
        GeocodeResult result = geocoder.geocode("科创路203号");

        assertThat(result.status()).isEqualTo(Status.APPROXIMATE);
        assertThat(result.level()).contains(Level.ROAD);
        assertThat(result.flags()).contains(Flag.CONFLICT);
        assertThat(id(result)).isIn("door-8-204", "named-8-200", "named-8-204");
    }

    @Test
    void unknownShopAtAKnownDoorIsApproximateAtThatAddress() {
        GeocodeResult result = geocoder.geocode("织机街22号鸿运五金建材经营部");

        assertThat(List.<Object>of(result.status(), result.level().orElseThrow(), id(result)))
                .containsExactly(Status.APPROXIMATE, Level.ADDRESS, "library");
    }

    @Test
    void bareChainNameIsAmbiguousAmongItsBranches() {
        GeocodeResult result = geocoder.geocode("半山咖啡");

        assertThat(result.status()).isEqualTo(Status.AMBIGUOUS);
        assertThat(Stream.concat(result.best().stream(), result.alternatives().stream())
                        .map(match -> match.place().id()))
                .containsExactlyInAnyOrder("cafe-0", "cafe-6", "cafe-9");
    }

    @Test
    void biasPicksTheNearestBranchAndAnAreaSettlesIt() {
        Location north = new Location(120.11, 30.29);

        assertThat(id(geocoder.geocode(Query.of("半山咖啡").near(north)))).isEqualTo("cafe-9");
        assertThat(id(geocoder.geocode(Query.of("半山咖啡").near(Town.CENTRE)))).isEqualTo("cafe-0");
        assertThat(id(geocoder.geocode(Query.of("半山咖啡望湖路").near(north)))).isEqualTo("cafe-0");
        GeocodeResult within = geocoder.geocode(Query.of("半山咖啡").within(new Area.Circle(north, 500)));
        assertThat(List.<Object>of(within.status(), id(within))).containsExactly(Status.MATCHED, "cafe-9");
    }

    @Test
    void nothingOutsideTheAreaIsReturned() {
        Area area = new Area.Box(new Location(120, 30.275), new Location(121, 31));

        assertThat(geocoder.geocodeAll(everyFifthPlace().stream()
                        .map(query -> query.within(area))
                        .toList()))
                .flatMap(result -> Stream.concat(result.best().stream(), result.alternatives().stream())
                        .toList())
                .isNotEmpty()
                .allMatch(match -> area.contains(match.location()));
    }

    @ParameterizedTest
    @ValueSource(strings = {"今天天气不错", "qwrtp zxcvb", "青澜区", "13800000000", "3栋2单元"})
    void textThatNamesNoPlaceIsNoMatch(String text) {
        assertThat(geocoder.geocode(text).status()).isEqualTo(Status.NO_MATCH);
    }

    @Test
    void emptyAndOverlongTextsAreInvalidAndTheBatchGoesOn() {
        List<Query> queries = Stream.of(" ", "路".repeat(1001), "叠翠山庄1期", "望湖路1号".repeat(200))
                .map(Query::of)
                .toList();

        assertThat(geocoder.geocodeAll(queries))
                .extracting(GeocodeResult::status)
                .startsWith(Status.INVALID, Status.INVALID, Status.MATCHED)
                .hasSize(4);
    }

    @Test
    void resultCarriesItsRowAndNamedEvidence() {
        Match best = geocoder.geocode("harbour bakery, 14 mill road").best().orElseThrow();

        assertThat(best.place()).isIn(Town.places());
        assertThat(best.evidence()).contains(new Evidence("house_number_agrees", 1));
    }

    @Test
    void singleBatchAndStreamAgree() {
        List<Query> queries = everyFifthPlace().stream()
                .map(query -> Query.of(query.text().substring(2)))
                .toList();
        List<GeocodeResult> single = queries.stream().map(geocoder::geocode).toList();

        assertThat(geocoder.geocodeAll(queries)).isEqualTo(single);
        assertThat(geocoder.geocodeAll(Stream.iterate(0, i -> i + 1).map(i -> queries.get(i % queries.size())))
                        .limit(queries.size()))
                .isEqualTo(single);
    }

    /** Floors on generated queries, some of which have no right answer. Raise them when the figures rise. */
    @Test
    void generatedQueriesAreAnsweredRightlyAndWithCalibratedConfidence() {
        AnalysedTable table = new AnalysedTable(Town.places(), city -> Set.of());
        List<LabelledQuery> queries = new TrainingSet(table, Set.of(), 99)
                .queries(List.of()).stream()
                        .filter(query -> !query.hidden())
                        .limit(4000)
                        .toList();
        int right = 0;
        int matched = 0;
        int wronglyMatched = 0;
        double[] gaps = new double[10];
        for (LabelledQuery query : queries) {
            GeocodeResult result = geocoder.geocode(query.text());
            boolean found = query.listed()
                    && result.best()
                            .map(Match::place)
                            .equals(Optional.of(table.places().get(query.place())));
            right += found || (!query.listed() && result.status() != Status.MATCHED) ? 1 : 0;
            matched += result.status() == Status.MATCHED ? 1 : 0;
            wronglyMatched += result.status() == Status.MATCHED && !found ? 1 : 0;
            if (result.status() == Status.MATCHED || result.status() == Status.AMBIGUOUS) {
                gaps[(int) Math.min(9, 10 * result.confidence())] += result.confidence() - (found ? 1 : 0);
            }
        }
        double error = Arrays.stream(gaps).map(Math::abs).sum() / queries.size();

        assertThat(right).as("right").isGreaterThan(queries.size() * 97 / 100);
        assertThat(matched).as("matched").isGreaterThan(queries.size() * 80 / 100);
        assertThat(wronglyMatched).as("wrongly matched").isLessThan(matched / 100);
        assertThat(error).as("calibration error").isLessThan(0.02);
    }

    @Test
    void bareNumberAndPartOfANameFindThePlace() {
        GeocodeResult result = geocoder.geocode("14, harbour bakery");

        assertThat(id(result)).isEqualTo("bakery");
        assertThat(result.status()).isIn(Status.MATCHED, Status.AMBIGUOUS);
    }

    /** With no n-grams to help, this shows that both models have learnt and that their export kept it. */
    @Test
    void paperPresetFindsPlacesByTheModelsAlone() throws IOException {
        List<Place> named =
                Town.places().stream().filter(place -> !place.name().isEmpty()).toList();
        try (Geocoder paper = Geocoder.open(
                folder,
                GeocodeOptions.builder().preset(Preset.PAPER).bufferMetres(300).build())) {
            long right = named.stream()
                    .filter(place -> paper.geocode(place.address() + place.name())
                            .best()
                            .map(Match::place)
                            .equals(Optional.of(place)))
                    .count();

            assertThat(right).isGreaterThan(named.size() * 95L / 100);
        }
    }

    @Test
    void regionScanAgreesWithBruteForce() throws IOException {
        IndexFiles files = StoredFolder.open(
                folder, IndexFiles.KIND, IndexFiles.FORMAT, (generation, manifest) -> new IndexFiles(generation));
        try (OpenIndex index = OpenIndex.open(files, Device.CPU)) {
            String text = "织机街22号";
            RegionFinder finder =
                    new RegionFinder(index.places(), index.regionModel().orElseThrow(), 1, 1000);
            Region region = finder.propose(List.of(text), List.of()).get(0);
            S2Cell cell = new S2Cell(new S2CellId(region.cells().get(0).id()));
            float[] vector = index.encoder().orElseThrow().encode(List.of(text)).get(0);
            PlaceIndex.Cosines all = index.places().cosines(vector);
            Map<Integer, Float> cosines = new HashMap<>();
            for (int place = 0; place < index.places().size(); place++) {
                double metres = 6_371_010
                        * cell.getDistance(AnalysedTable.cell(
                                                index.places().columns().location(place))
                                        .toPoint())
                                .toAngle()
                                .radians();
                assertThat(region.contains(place) ? metres < 1200 : metres > 800)
                        .isTrue();

                if (region.contains(place)) {
                    cosines.put(place, all.of(place));
                }
            }

            int[] found = new VectorRetriever(index.places())
                    .scan(new QueryReader(index.places()).read(Query.of(text)), vector, region, 5);

            assertThat(IntStream.of(found).boxed())
                    .containsExactlyElementsOf(cosines.keySet().stream()
                            .sorted(Comparator.comparingDouble(place -> -cosines.get(place)))
                            .limit(5)
                            .toList());
        }
    }

    @Test
    void closingWaitsForQueriesAndRefusesLaterOnes() throws IOException {
        Geocoder shortLived = Geocoder.open(folder);
        Iterator<GeocodeResult> endless = shortLived
                .geocodeAll(Stream.generate(() -> Query.of("科创路203号")))
                .iterator();
        endless.next();

        shortLived.close();

        assertThatIllegalStateException()
                .isThrownBy(() -> endless.forEachRemaining(result -> {}))
                .withMessageContaining("closed");
    }
}
