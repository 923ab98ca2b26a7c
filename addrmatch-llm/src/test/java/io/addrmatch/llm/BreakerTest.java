package io.addrmatch.llm;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BreakerTest {
    @Test
    void serverThatIsDownIsTriedOnceAfterEachRestUntilItIsBack() {
        AtomicLong now = new AtomicLong();
        Breaker breaker = new Breaker(now::get);
        IntStream.range(0, 5).forEach(i -> breaker.failed());
        assertThat(breaker.allows()).isFalse();

        now.addAndGet(Duration.ofSeconds(16).toNanos());
        assertThat(List.of(breaker.allows(), breaker.allows())).containsExactly(true, false);

        breaker.reached();
        assertThat(breaker.allows()).isTrue();
    }
}
