package io.addrmatch.core.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;

class LogarithmTest {
    @Test
    void agreesWithTheExactOneAndNeverFalls() {
        float before = 0;
        for (float value = 1; value < 1e8f; value *= 1.0003f) {
            assertThat(Logarithm.of(value))
                    .isCloseTo((float) Math.log(value), within(0.001f))
                    .isGreaterThanOrEqualTo(before);
            before = Logarithm.of(value);
        }
        assertThat(Logarithm.of(1)).isZero();
    }
}
