package io.addrmatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import io.addrmatch.PlaceTable.BadRow;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PlaceTableTest {
    private static Place at(String id, double lng, double lat) {
        return Place.of(id, "name", "", new Location(lng, lat));
    }

    @Test
    void repeatedIdNamesBothRows() {
        PlaceTable table = PlaceTable.of(Stream.of(at("a", 104, 30), at("b", 104, 30), at("a", 104, 31)));

        assertThat(table.badRows()).containsExactly(new BadRow(3, "the id repeats that of row 1"));
        assertThat(table.places()).extracting(Place::id).containsExactly("a", "b");
    }

    @Test
    void swapIsFoundWhereBothOrdersAreOnTheGlobe() {
        PlaceTable table = PlaceTable.of(
                Stream.of(at("a", -0.1, 51.5), at("b", 51.4, -0.2), at("c", -0.2, 51.6), at("d", 0, 51.4)));

        assertThat(table.badRows()).containsExactly(new BadRow(2, "latitude and longitude are swapped"));
    }

    @Test
    void swapOfAWholeTableOfWesternChinaIsFound() {
        assertThat(PlaceTable.of(Stream.of(at("a", 43.8, 87.6), at("b", 43.9, 87.5)))
                        .badRows())
                .containsExactly(
                        new BadRow(1, "latitude and longitude are swapped"),
                        new BadRow(2, "latitude and longitude are swapped"));
    }

    @Test
    void farAwayPlaceIsNotASwap() {
        assertThat(PlaceTable.of(Stream.of(at("a", 116, 40), at("b", 121, 31), at("c", 76, 39)))
                        .badRows())
                .isEmpty();
    }

    @Test
    void zeroZeroIsNoCoordinates() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PlaceTable.of(Stream.of(at("a", 104, 30), at("b", 0, 0)))
                        .requireNoBadRows())
                .withMessageContaining("row 2: no coordinates");
    }
}
