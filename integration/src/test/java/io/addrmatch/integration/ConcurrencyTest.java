package io.addrmatch.integration;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import io.addrmatch.AddressParser;
import io.addrmatch.GeocodeOptions;
import io.addrmatch.Geocoder;
import io.addrmatch.Location;
import io.addrmatch.ParseOptions;
import io.addrmatch.ParseQuery;
import io.addrmatch.Preset;
import io.addrmatch.Query;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ConcurrencyTest {
    private static final int THREADS = 32;

    private final Geocoder geocoder = Samples.geocoder(GeocodeOptions.builder().threads(4));
    private final AddressParser parser =
            Samples.parser(ParseOptions.builder().preset(Preset.PAPER).threads(4));
    private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);

    @AfterEach
    void close() {
        pool.shutdownNow();
        geocoder.close();
        parser.close();
    }

    private List<Object> answers() {
        List<Object> answers = new ArrayList<>(
                geocoder.geocodeAll(Samples.TEXTS.stream().map(Query::of).toList()));
        answers.addAll(
                parser.parseAll(Samples.TEXTS.stream().map(ParseQuery::of).toList()));
        Samples.TEXTS.forEach(text -> Collections.addAll(answers, geocoder.geocode(text), parser.parse(text)));
        answers.add(geocoder.reverse(new Location(120.15, 30.27), 3));
        return answers;
    }

    private List<CompletableFuture<Void>> onEveryThread(Runnable task) {
        return Stream.generate(() -> CompletableFuture.runAsync(task, pool))
                .limit(THREADS)
                .toList();
    }

    @Test
    void manyThreadsGetTheAnswersOfOne() {
        Set<List<Object>> seen = ConcurrentHashMap.newKeySet();

        onEveryThread(() -> IntStream.range(0, 20).forEach(round -> seen.add(answers())))
                .forEach(CompletableFuture::join);

        assertThat(seen).containsExactly(answers());
    }

    @Test
    void interruptsBreakNothingAndAreLeftSet() {
        Set<List<Object>> seen = ConcurrentHashMap.newKeySet();
        Set<Thread> threads = ConcurrentHashMap.newKeySet();

        List<CompletableFuture<Void>> running = onEveryThread(() -> {
            threads.add(Thread.currentThread());
            for (int round = 0; round < 10; round++) {
                Thread.currentThread().interrupt();
                seen.add(answers());
                assertThat(Thread.interrupted()).isTrue();
            }
        });
        while (!running.stream().allMatch(CompletableFuture::isDone)) {
            threads.forEach(Thread::interrupt);
            LockSupport.parkNanos(1_000_000);
        }

        running.forEach(CompletableFuture::join);
        assertThat(seen).containsExactly(answers());
    }

    @org.junit.jupiter.api.RepeatedTest(5)
    void closingUnderQueriesLetsEachFinishRightOrFailCleanly() throws InterruptedException {
        List<Object> expected = answers();
        CountDownLatch busy = new CountDownLatch(THREADS);
        List<CompletableFuture<Void>> running = onEveryThread(() -> assertThatIllegalStateException()
                .isThrownBy(() -> {
                    while (answers().equals(expected)) {
                        busy.countDown();
                    }
                })
                .withMessageContaining("closed"));

        busy.await();
        geocoder.close();
        parser.close();

        running.forEach(CompletableFuture::join);
    }
}
