package io.addrmatch.batch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.addrmatch.Label;
import io.addrmatch.Location;
import io.addrmatch.Place;
import io.addrmatch.PlaceTable.BadRow;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PlaceFileTest {
    @TempDir
    Path folder;

    private TableFile file(String content) throws IOException {
        return TableFile.of(Files.writeString(folder.resolve("places.csv"), content));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id,name,lng,lat\n007,翠微苑,120.5,30.25\n",
                "id,name,location\n007,翠微苑,\"120.5,30.25\"\n",
                "\uFEFF\"ID\",\"Name\",Longitude,Latitude\r\n007,翠微苑,120.5,30.25\r\n\r\n,,,\r\n",
                "Places, 2026\n\n\"id\";\"name\";\"lng\";\"lat\"\n007;翠微苑;120,5;30,25",
                "纬度\t经度\t名称\t编号\t\n30.25\t120.5\t 翠微苑 \t007\t\n"
            })
    void fileAsPeopleSaveItGivesTheSamePlace(String content) throws IOException {
        assertThat(PlaceFile.read(file(content)).table().requireNoBadRows())
                .containsExactly(Place.of("007", "翠微苑", "", new Location(120.5, 30.25)));
    }

    @Test
    void otherColumnsAreKeptAndRowsAreNumberedWithoutAnId() throws IOException {
        Place place = PlaceFile.read(file("address,beds,lng,lat\n望湖路1号,040,120,30\n"))
                .table()
                .places()
                .get(0);

        assertThat(List.of(place.id(), place.attributes())).containsExactly("1", Map.of("beds", "040"));
    }

    @Test
    void eachBadRowHasItsNumberAndCauseAndCanBeSetAside() throws IOException {
        PlaceFile places = PlaceFile.read(file("""
                id,name,lng,lat
                1,a,120,30

                2,b,,
                3,c,30,120
                1,d,120,30
                5,e,NaN,30
                6,,120,30
                7,g,h,120,30
                """));
        places.writeRejects(folder.resolve("rejects.csv"));

        assertThat(places.table().badRows())
                .containsExactly(
                        new BadRow(4, "no coordinates (lng is empty)"),
                        new BadRow(5, "latitude and longitude are swapped"),
                        new BadRow(6, "the id repeats that of row 2"),
                        new BadRow(7, "lng is not a number of degrees"),
                        new BadRow(8, "there is neither a name nor an address"),
                        new BadRow(9, "more cells than the header has; a separator inside a cell needs quotes"));
        assertThat(Files.readAllLines(folder.resolve("rejects.csv")))
                .hasSize(7)
                .contains("5,latitude and longitude are swapped,3,c,30,120");
    }

    @Test
    void headerCellMayHoldALineBreak() throws IOException {
        assertThat(PlaceFile.read(file("name,lng,lat,\"a\nb\"\nx,120,30,y\n"))
                        .table()
                        .requireNoBadRows()
                        .get(0)
                        .attributes())
                .containsEntry("a\nb", "y");
    }

    @Test
    void otherEncodingIsNeverGarbled() throws IOException {
        Charset chinese = Charset.forName("GB18030");
        Path path = Files.writeString(folder.resolve("gb.csv"), "name,lng,lat\n翠微苑,120,30\n", chinese);

        assertThatThrownBy(() -> PlaceFile.read(TableFile.of(path))).hasMessageContaining("--encoding");
        assertThat(PlaceFile.read(TableFile.of(path).encoding(chinese))
                        .table()
                        .places()
                        .get(0)
                        .name())
                .isEqualTo("翠微苑");
    }

    @Test
    void missingColumnAndOpenQuoteAreNamed() throws IOException {
        assertThatThrownBy(() -> PlaceFile.read(file("name,x,y\na,1,2\n")))
                .hasMessageContaining("[x, y] may hold coordinates");
        assertThatThrownBy(() -> PlaceFile.read(file("name,东,北\na,120.1234,30.1234\n")))
                .hasMessageContaining("[东, 北] may hold");
        assertThatThrownBy(() -> PlaceFile.read(file("name,lng\na,120.1\n"))).hasMessageContaining("[lng] may hold");
        assertThat(PlaceFile.read(file("name,别名,价格\n翠微苑,翠苑|翠微,12.50\n"))
                        .table()
                        .places()
                        .get(0)
                        .aliases())
                .containsExactly("翠苑", "翠微");
        assertThatThrownBy(() -> PlaceFile.read(file("name,lng,lat\n\"a,1,2\nb,1,2\n")))
                .hasMessageContaining("quote");
    }

    @Test
    void emptyLabelMeansNoPlace() throws IOException {
        assertThat(LabelFile.places(file("query,id\n翠微苑,7\n别处,\n```\n")))
                .containsExactly(new Label("翠微苑", Optional.of("7")), new Label("别处", Optional.empty()));
    }
}
