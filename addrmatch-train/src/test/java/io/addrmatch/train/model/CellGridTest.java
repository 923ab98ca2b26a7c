package io.addrmatch.train.model;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.Location;
import io.addrmatch.Place;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CellGridTest {
    private static int level(double degrees) {
        Random random = new Random(1);
        return new CellGrid(IntStream.range(0, 20_000)
                        .mapToObj(i -> Place.of(
                                "" + i,
                                "x",
                                "",
                                new Location(100 + degrees * random.nextDouble(), 25 + degrees * random.nextDouble())))
                        .toList())
                .finestLevel();
    }

    @Test
    void levelsFitACampusACityAndACountry() {
        assertThat(List.of(level(0.01), level(0.2), level(20))).containsExactly(16, 13, 6);
    }
}
