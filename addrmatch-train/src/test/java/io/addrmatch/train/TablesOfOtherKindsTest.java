package io.addrmatch.train;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.Flag;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.PlaceTable;
import io.addrmatch.Query;
import io.addrmatch.Status;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Builds small indexes with no model, each on a kind of table that the town of {@link GeocoderTest} is not. */
class TablesOfOtherKindsTest {
    private static final List<String> ESTATES = List.of("听澜花园", "叠翠山庄", "枕溪名苑");

    @TempDir
    static Path folder;

    /** A standard address library with no coordinates: estates, their gates, buildings, units and 9,000 rooms, each in one cell. */
    private static Geocoder library;

    /** The town, with a chain of 5,000 branches around it. */
    private static Geocoder town;

    @BeforeAll
    static void build() throws IOException {
        List<Place> rows = new ArrayList<>();
        for (String estate : ESTATES) {
            String site = "杭州市西湖区望湖路" + (18 + 40 * ESTATES.indexOf(estate)) + "号" + estate;
            rows.add(Place.of(estate, "", site));
            rows.add(Place.of(estate + "-gate", "", site + "(东门)"));
            for (int building = 1; building <= 25; building++) {
                rows.add(Place.of(estate + building, "", site + building + "栋"));
                for (int unit = 1; unit <= 3; unit++) {
                    String inUnit = site + building + "栋" + unit + "单元";
                    rows.add(Place.of(estate + building + "-" + unit, "", inUnit));
                    for (int room = 0; room < 40; room++) {
                        int number = 100 * (1 + room / 4) + 1 + room % 4;
                        rows.add(Place.of(estate + building + "-" + unit + "-" + number, "", inUnit + number + "室"));
                    }
                }
            }
        }
        IntStream.rangeClosed(1, 60)
                .forEach(number -> rows.add(Place.of("lane" + number, "", "杭州市西湖区蒋村街道深竹六巷" + number + "号")));
        for (int number = 20; number < 30; number++) {
            for (int sub = 1; sub <= 40; sub++) {
                rows.add(Place.of("door" + number + "-" + sub, "", "杭州市西湖区码头街" + number + "之" + sub + "号"));
            }
        }
        new IndexBuilder().withoutModel().build(rows.stream(), folder.resolve("library"));
        library = Geocoder.open(folder.resolve("library"));

        List<Place> places = new ArrayList<>(Town.places());
        for (int i = 0; i < 5000; i++) {
            int row = i / 70;
            places.add(Place.of("chain" + i, "青禾便利", "", new Location(120.3 + i % 70 * 0.004, 30.1 + row * 0.004)));
        }
        places.add(Place.of("finance", "云溪国际金融中心", "江畔大道1号", new Location(120.2, 30.3))
                .alsoKnownAs("IFS", "国金"));
        for (int first = 9; first < 300; first += 10) {
            places.add(Place.of(
                    "range" + first,
                    "",
                    "江畔大道" + first + "-" + (first + 6) + "号",
                    new Location(120.2 + first * 1e-4, 30.3)));
        }
        for (int number = 10; number <= 600; number += number == 110 ? 20 : 10) {
            places.add(
                    Place.of("quay" + number, "", "渡船街" + number + "号", new Location(120.22 + number * 1e-4, 30.32)));
        }
        places.add(Place.of("school", "枕溪中心小学", "云溪市青澜区桂香路20号", new Location(120.18, 30.28)));
        places.add(Place.of("shop", "红星杂货铺", "云溪市青澜区东风村5号", new Location(120.185, 30.28)));
        places.add(Place.of("corner", "转角书店", "渡船街与芦花路交叉口", new Location(120.29, 30.32)));
        new IndexBuilder().withoutModel().build(places.stream(), folder.resolve("town"));
        town = Geocoder.open(folder.resolve("town"));
    }

    @AfterAll
    static void close() {
        library.close();
        town.close();
    }

    private static String id(GeocodeResult result) {
        return result.best().orElseThrow().place().id();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            听澜花园11-1-803                      | 听澜花园11-1-803
            西湖区叠翠山庄7号楼二单元1002 放门卫  | 叠翠山庄7-2-1002
            枕溪名苑3幢2单元                      | 枕溪名苑3-2
            望湖路98号枕溪名苑12栋                | 枕溪名苑12
            杭州西湖区听澜花园                    | 听澜花园
            听澜花园东门                          | 听澜花园-gate
            深竹六巷2号202                        | lane2
            码头街25-38号6F                       | door25-38
            码头街28之9号                         | door28-9
            深竹六巷14404                         | lane14
            """)
    void answerIsTheFinestRowThatTheTextSupports(String text, String expected) {
        GeocodeResult result = library.geocode(text);

        assertThat(List.<Object>of(id(result), result.status())).containsExactly(expected, Status.MATCHED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"黑龙江省听澜花园", "鄂托克旗望湖路18号", "杭州市", "西湖区"})
    void otherProvinceOrCountyOrABareDivisionIsNoMatch(String text) {
        assertThat(library.geocode(text).status()).isEqualTo(Status.NO_MATCH);
    }

    @Test
    void tableWithoutCoordinatesGivesNoPointAndSaysWhy() {
        GeocodeResult result = library.geocode("深竹六巷2号");

        assertThat(result.location()).isEmpty();
        assertThat(result.radius()).isEmpty();
        assertThatThrownBy(result.best().orElseThrow()::location).hasMessageContaining("no coordinates");
        assertThatThrownBy(() -> library.reverse(Town.CENTRE, 1)).hasMessageContaining("needs coordinates");
        assertThat(library.geocode(Query.of("深竹六巷2号").near(Town.CENTRE)).message())
                .contains("needs coordinates");
        assertThat(PlaceTable.of(Stream.of(Place.of("1", "a", "", Town.CENTRE), Place.of("2", "b", "")))
                        .badRows())
                .hasSize(1);
    }

    @Test
    void bareNameOfALargeChainIsAmbiguousAndABiasPicksTheBranch() {
        Place branch = town.reverse(new Location(120.41, 30.21), 1).get(0).place();

        assertThat(town.geocode("青禾便利").status()).isEqualTo(Status.AMBIGUOUS);
        assertThat(id(town.geocode(Query.of("青禾便利").near(branch.location())))).isEqualTo(branch.id());
    }

    @ParameterizedTest
    @CsvSource({"云溪IFS,finance", "江畔大道1号国金,finance", "江畔大道41号,range39"})
    void aliasOrNumberInsideARangeFindsThePlace(String text, String expected) {
        GeocodeResult result = town.geocode(text);

        assertThat(List.<Object>of(id(result), result.status())).containsExactly(expected, Status.MATCHED);
    }

    @ParameterizedTest
    @CsvSource({"渡船街120号,120.232,30.32,30", "渡船街与芦花路交叉口,120.29,30.32,30", "云溪国际金融中心往东300米,120.2031,30.3,30"})
    void absentPlaceIsLocated(String text, double lng, double lat, double metres) {
        GeocodeResult result = town.geocode(text);

        assertThat(result.location().orElseThrow().metresTo(new Location(lng, lat)))
                .as(text)
                .isLessThan(metres);
        assertThat(result.radius()).isPresent();
    }

    @Test
    void matchInASparseTableHasARadiusOfAShortWalk() throws IOException {
        List<String> names = List.of("听澜花园", "叠翠山庄", "枕溪名苑", "云溪博物馆", "松桥宾馆", "和风书店", "清波面馆", "瑞景大厦");
        Stream<Place> farApart = IntStream.range(0, 80)
                .mapToObj(i -> Place.of(
                        String.valueOf(i),
                        i < names.size() ? names.get(i) : "",
                        "望湖路" + (3 * i + 1) + "号",
                        new Location(120 + i * 37 % 80 * 0.002, 30 + i * 11 % 80 * 0.002)));
        new IndexBuilder().withoutModel().build(farApart, folder.resolve("sparse"));

        try (Geocoder sparse = Geocoder.open(folder.resolve("sparse"))) {
            assertThat(sparse.geocode("云溪博物馆").status()).isEqualTo(Status.MATCHED);
            assertThat(sparse.geocode("云溪博物馆").radius().orElseThrow()).isLessThan(250);
        }
    }

    @Test
    void spotNextToAPlaceHasARadiusOfAShortWalk() {
        assertThat(town.geocode("云溪国际金融中心对面").radius().orElseThrow()).isBetween(50.0, 600.0);
    }

    @ParameterizedTest
    @CsvSource({"桂香路枕溪中心小学,桂香路枕溪中学", "东风村红星杂货铺,永福村红星杂货铺", "青澜区红星杂货铺,桐庐县红星杂货铺"})
    void otherKindVillageOrCountyIsNotMatched(String right, String other) {
        assertThat(town.geocode(right).status()).isEqualTo(Status.MATCHED);
        assertThat(town.geocode(other).status()).isNotEqualTo(Status.MATCHED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"改送红星杂货铺，原地址枕溪中心小学", "原地址转角书店，改送红星杂货铺"})
    void labelPicksOneOfTwoShops(String text) {
        assertThat(id(town.geocode(text))).isEqualTo("shop");
    }

    @Test
    void estimateIsFlaggedAndKeepsTheNearestRow() {
        GeocodeResult result = town.geocode("渡船街114号");

        assertThat(result.status()).isEqualTo(Status.APPROXIMATE);
        assertThat(result.flags()).contains(Flag.ESTIMATED);
        assertThat(id(result)).isEqualTo("quay110");
        assertThat(result.toMap())
                .containsEntry("id", "quay110")
                .containsEntry("lng", result.location().orElseThrow().lng());
    }

    @Test
    void repeatedUpdatesDoNotGrowAnIndexWithoutBound() throws IOException {
        Path index = folder.resolve("updated");
        List<Place> places = Town.places();
        new IndexBuilder().withoutModel().build(places.stream(), index);
        List<Long> sizes = new ArrayList<>();
        for (int round = 0; round < 30; round++) {
            IndexUpdate update = new IndexUpdate();
            for (Place place : places) {
                update.put(place.at(new Location(
                        place.location().lng() + (1 + round) * 1e-6,
                        place.location().lat())));
            }
            update.apply(index);
            try (Stream<Path> files = Files.walk(index)) {
                sizes.add(files.mapToLong(file -> file.toFile().length()).sum());
            }
        }

        assertThat(Collections.max(sizes.subList(15, 30))).isLessThan(Collections.max(sizes.subList(0, 15)) * 11 / 10);
        try (Geocoder updated = Geocoder.open(index)) {
            assertThat(id(updated.geocode("望湖路18号第一人民医院"))).isEqualTo("hospital");
        }
    }
}
