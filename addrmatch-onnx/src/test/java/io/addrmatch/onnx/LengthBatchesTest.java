package io.addrmatch.onnx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import ai.onnxruntime.OrtException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class LengthBatchesTest {
    private final List<Integer> sizes = new ArrayList<>();

    private static List<long[]> ofLengths(int... lengths) {
        return IntStream.of(lengths).mapToObj(long[]::new).toList();
    }

    /** Gives each sequence's length, from a device that holds only so many. */
    private LengthBatches.Runner holding(int most) {
        return batch -> {
            sizes.add(batch.size());
            if (batch.size() > most) {
                throw new OrtException("Failed to allocate memory for requested buffer of size 123");
            }
            return batch.stream().map(ids -> new float[] {ids.length}).toList();
        };
    }

    @Test
    void withoutPaddingOnlyEqualLengthsShareABatchAndOrderIsKept() {
        List<float[]> rows = new LengthBatches(8, false, holding(8)).run(ofLengths(3, 1, 3, 2, 1, 3));

        assertThat(rows).extracting(row -> (int) row[0]).containsExactly(3, 1, 3, 2, 1, 3);
        assertThat(sizes).containsExactly(2, 1, 3);
    }

    @Test
    void batchIsHalvedUntilItFitsAndStaysSo() {
        assertThat(new LengthBatches(8, true, holding(3)).run(ofLengths(1, 2, 3, 4, 5, 6, 7, 8)))
                .hasSize(8);
        assertThat(sizes).containsExactly(8, 4, 2, 2, 2, 2);
    }

    @Test
    void oneTextThatDoesNotFitFails() {
        assertThatIllegalStateException().isThrownBy(() -> new LengthBatches(8, true, holding(0)).run(ofLengths(1, 2)));
    }
}
