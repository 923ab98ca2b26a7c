package io.addrmatch.llm;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BreakerTest {
    @Test
    void firstRestIsWaitedOutAndLaterOnesAreNotUntilTheServerIsBack() {
        AtomicLong now = new AtomicLong();
        Breaker breaker = new Breaker(now::get);
        IntStream.range(0, 20).forEach(i -> breaker.failed());
        assertThat(breaker.admit()).contains(Duration.ofSeconds(10));

        now.addAndGet(Duration.ofSeconds(10).toNanos());
        breaker.failed();
        assertThat(breaker.admit()).isEmpty();

        now.addAndGet(Duration.ofSeconds(30).toNanos());
        assertThat(breaker.admit()).contains(Duration.ZERO);
        breaker.reached();
        breaker.failed();
        assertThat(breaker.admit()).contains(Duration.ZERO);
    }
}
