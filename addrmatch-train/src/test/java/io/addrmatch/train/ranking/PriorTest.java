package io.addrmatch.train.ranking;

import static org.assertj.core.api.Assertions.assertThat;

import io.addrmatch.index.locating.EstimateFeature;
import io.addrmatch.index.ranking.ContextFeature;
import org.junit.jupiter.api.Test;

class PriorTest {
    @Test
    void priorsWereFittedOnTheFeaturesOfToday() {
        assertThat(Prior.RANKER.read().features()).as("run regenerate.sh").isEqualTo(ContextFeature.INPUTS);
        assertThat(Prior.LOCATOR.read().features()).as("run regenerate.sh").isEqualTo(EstimateFeature.INPUTS);
    }
}
