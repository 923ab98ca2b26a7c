package io.addrmatch.core.parallel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OrderedWorkersTest {
    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void endlessSourceIsMappedLazilyAndInOrder(int threads) {
        AtomicInteger read = new AtomicInteger();
        try (OrderedWorkers workers = new OrderedWorkers(threads)) {
            Stream<Integer> results = workers.map(Stream.generate(read::getAndIncrement), chunk -> chunk);
            assertThat(read).hasValue(0);

            assertThat(results.limit(5000).toList())
                    .isEqualTo(IntStream.range(0, 5000).boxed().toList());
            assertThat(read).hasValueLessThan(5000 + 300 * threads);
        }
    }

    @Test
    void failureReachesTheConsumerAsItself() {
        try (OrderedWorkers workers = new OrderedWorkers(2)) {
            Stream<Object> results = workers.map(Stream.of(1), chunk -> {
                throw new IllegalStateException("closed");
            });

            assertThatIllegalStateException().isThrownBy(results::toList).withMessage("closed");
        }
    }
}
