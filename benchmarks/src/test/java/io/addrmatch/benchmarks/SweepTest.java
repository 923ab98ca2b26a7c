package io.addrmatch.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;

class SweepTest {
    @Test
    void fastestSettingWithinTheLossIsRecommended() {
        Sweep sweep = new Sweep(List.of(
                new Sweep.Setting("rough", 90, 10, 9, 50),
                new Sweep.Setting("near", 92.4, 20, 9, 50),
                new Sweep.Setting("best", 92.6, 40, 9, 50)));

        assertThat(DoubleStream.of(0, 0.2, 5).mapToObj(sweep::recommended))
                .extracting(Sweep.Setting::options)
                .containsExactly("best", "near", "rough");
    }
}
