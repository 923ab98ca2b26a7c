package io.addrmatch.train;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Place;
import io.addrmatch.Status;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A table with one row of each kind is too small to learn from, so it is judged by what the priors know. */
class SmallTableTest {
    @TempDir
    static Path folder;

    private static Geocoder geocoder;

    @BeforeAll
    static void build() throws IOException {
        Stream<Place> rows = Stream.of(
                Place.of("estate", "", "望湖路122号万科听澜花园"),
                Place.of("building", "", "听澜花园20栋(织机街北)听澜花园20幢"),
                Place.of("namesake", "", "叠翠山庄21号楼"),
                Place.of("junction", "", "青澜区松桥路与织机街交叉口"),
                Place.of("village", "", "青澜区仁和街道永福村12号"),
                Place.of("hamlet", "", "臺南市山上區明和里5鄰3號"),
                Place.of("range", "", "江畔大道39-45号"),
                Place.of("campus", "青澜大学南园宿舍", "学府路9号"),
                Place.of("group", "", "青澜区仁和街道新港村5组8号"),
                Place.of("door", "", "青澜区芦花路12号"),
                Place.of("garden", "晴川花园", "渡船街50号"),
                Place.of("flats", "晴川公寓4幢", "科创路90号"),
                Place.of("avenue", "", "12 W 42nd St, New York"),
                Place.of("gated", "桂雨华庭", "芦花路100号"),
                Place.of("gate", "桂雨华庭(东门)", "芦花路100号"),
                Place.of("room", "桂雨华庭3幢2单元502室", "芦花路100号"),
                Place.of("branch", "半山咖啡(古桥路店)", "古桥路9号"),
                Place.of("hotel", "银杏宾馆", "银杏路5号"),
                Place.of("firm", "星河科技", "科创路8号"),
                Place.of("english", "", "100 Queen's Road Central"),
                Place.of("postcode", "", "12 Mill Road, Eastport 60201"));
        new IndexBuilder().withoutModel().build(rows, folder);
        geocoder = Geocoder.open(folder);
    }

    @AfterAll
    static void close() {
        geocoder.close();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            望湖路122号万科听澜花园20栋3单元501 | building
            望湖路122号万科听澜花园21栋         | estate
            仁和街道永福村12号                  | village
            桂雨华庭                            | gated
            桂雨华庭3-2-502                     | room
            江畔大道41号                        | range
            银杏路5号                           | hotel
            银杏路5号3楼                        | hotel
            科创路8号星河科技有限公司           | firm
            """)
    void finestRowThatTheTextSupportsIsMatched(String text, String id) {
        GeocodeResult result = geocoder.geocode(text);

        assertThat(List.<Object>of(result.best().orElseThrow().place().id(), result.status()))
                .containsExactly(id, Status.MATCHED);
    }

    @ParameterizedTest
    @CsvSource({"松桥路和织机街路口,junction", "100 Queens Road Central Hong Kong,english", "渡船街50号晴川花园4幢,garden"})
    void rowIsFoundInOtherWords(String text, String id) {
        assertThat(geocoder.geocode(text).best().orElseThrow().place().id()).isEqualTo(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"学府路9号青澜大学北园宿舍", "芦花北路12号", "半山咖啡文林路店", "仁和街道新港村6组8号", "12 E 42nd St, New York"})
    void otherNumberBearingOrBranchIsNotMatched(String text) {
        assertThat(geocoder.geocode(text).status()).isNotEqualTo(Status.MATCHED);
    }

    @ParameterizedTest
    @ValueSource(strings = {"松桥路与织机街交叉口往东800米", "松桥路与织机街交叉口对面"})
    void spotByAJunctionIsNotTheJunction(String text) {
        assertThat(geocoder.geocode(text).status()).isEqualTo(Status.APPROXIMATE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "良渚街道永福村12号",
                "塘栖镇永福村12号",
                "12 W 42nd St, Chicago",
                "台南市山上區平陽里5鄰3號",
                "12 Mill Road, Westbury 73105"
            })
    void sameAddressInAnotherTownshipVillageOrTownIsNotMatched(String text) {
        assertThat(geocoder.geocode(text).status()).isNotEqualTo(Status.MATCHED);
    }
}
