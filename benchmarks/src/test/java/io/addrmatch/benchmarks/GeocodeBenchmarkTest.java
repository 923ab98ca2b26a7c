package io.addrmatch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.Location;
import io.addrmatch.Place;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class GeocodeBenchmarkTest {
    @Test
    void rivalReallySearches() throws IOException {
        Location somewhere = new Location(120, 30);
        List<Place> places =
                List.of(Place.of("a", "听澜花园", "望湖路1号", somewhere), Place.of("b", "翠微小区", "长乐路2号", somewhere));

        try (Bm25Rival rival = new Bm25Rival(places)) {
            assertThat(rival.search("长乐路翠微")[0].doc).isEqualTo(1);
            assertThat(rival.search("")).isEmpty();
        }
    }
}
