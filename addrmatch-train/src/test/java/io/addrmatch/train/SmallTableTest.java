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
            江畔大道41号                        | range
            银杏路5号                           | hotel
            科创路8号星河科技有限公司           | firm
            """)
    void finestRowThatTheTextSupportsIsMatched(String text, String id) {
        GeocodeResult result = geocoder.geocode(text);

        assertThat(List.<Object>of(result.best().orElseThrow().place().id(), result.status()))
                .containsExactly(id, Status.MATCHED);
    }

    @ParameterizedTest
    @CsvSource({"松桥路和织机街路口,junction", "100 Queens Road Central Hong Kong,english"})
    void rowIsFoundInOtherWords(String text, String id) {
        assertThat(geocoder.geocode(text).best().orElseThrow().place().id()).isEqualTo(id);
    }

    @ParameterizedTest
    @ValueSource(strings = {"良渚街道永福村12号", "台南市山上區平陽里5鄰3號", "12 Mill Road, Westbury 73105"})
    void sameAddressInAnotherTownshipVillageOrTownIsNotMatched(String text) {
        assertThat(geocoder.geocode(text).status()).isNotEqualTo(Status.MATCHED);
    }
}
