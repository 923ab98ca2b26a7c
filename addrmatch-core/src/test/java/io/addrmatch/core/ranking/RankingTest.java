package io.addrmatch.core.ranking;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RankingTest {
    @Test
    void topKAgreesWithSorting() {
        int[] scores = new Random(1).ints(500, 0, 50).toArray();
        TopK top = new TopK(20);
        for (int i = scores.length - 1; i >= 0; i--) {
            top.offer(i, scores[i]);
        }

        assertThat(IntStream.range(0, top.size()).map(top::item))
                .containsExactlyElementsOf(IntStream.range(0, scores.length)
                        .boxed()
                        .sorted(Comparator.comparingInt(i -> -scores[i]))
                        .limit(20)
                        .toList());
    }

    @Test
    void networkAgreesWithPlainArithmetic() {
        Random random = new Random(2);
        float[] first = floats(random, 5 * 11);
        float[] second = floats(random, 11);
        float[] bias = floats(random, 11);
        float[] input = {0.5f, 0, -2, 1, 0};
        double expected = 0.25;
        for (int j = 0; j < 11; j++) {
            double hidden = bias[j];
            for (int i = 0; i < 5; i++) {
                hidden += input[i] * first[i * 11 + j];
            }
            expected += Math.max(0, hidden) * second[j];
        }

        Network network =
                new Network(List.of(new Network.Layer(first, bias), new Network.Layer(second, new float[] {0.25f})));

        assertThat((double) network.apply(input)[0]).isCloseTo(expected, within(1e-5));
    }

    @Test
    void calibrationTamesAnOverconfidentScorer() {
        List<Calibration.Outcome> rightFourTimesInFive = IntStream.range(0, 5000)
                .mapToObj(i -> new Calibration.Outcome(new float[] {4}, i % 5 == 0 ? -1 : 0))
                .toList();

        assertThat(Calibration.fit(rightFourTimesInFive).probabilities(new float[] {4})[0])
                .isCloseTo(0.8, within(0.01));
    }

    private static float[] floats(Random random, int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = (float) random.nextGaussian();
        }
        return values;
    }
}
