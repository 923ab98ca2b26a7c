package io.addrmatch;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class ValuesTest {
    @Test
    void badOptionFailsInItsSetter() {
        GeocodeOptions.Builder builder = GeocodeOptions.builder();

        assertThatIllegalArgumentException().isThrownBy(() -> builder.topK(0)).withMessageContaining("1 to 1000");
        assertThatIllegalArgumentException().isThrownBy(() -> builder.threshold(Double.NaN));
        assertThatIllegalArgumentException().isThrownBy(() -> builder.bufferMetres(-1));
        assertThatIllegalArgumentException().isThrownBy(() -> builder.threads(0));
    }

    @Test
    void impossibleLatitudeIsCalledASwap() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Location(30.6, 104.1))
                .withMessageContaining("swapped");
    }

    @Test
    void degreeOfLatitudeIs111Kilometres() {
        assertThat(new Location(104, 30).metresTo(new Location(104, 31))).isCloseTo(111_195, within(1.0));
    }

    @Test
    void toStringHoldsNoAddress() {
        assertThat(List.of(
                                Query.of("望湖路18号"),
                                Place.of("1", "望湖苑", "望湖路", new Location(1, 2)),
                                new Label("望湖路", Optional.empty()))
                        .toString())
                .doesNotContain("望湖");
    }

    @Test
    void missingImplementationNamesItsArtifact() {
        assertThatIllegalStateException()
                .isThrownBy(() -> Geocoder.open(Path.of("any")))
                .withMessageContaining("io.addrmatch:addrmatch-index");
    }
}
