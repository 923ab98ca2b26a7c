package io.addrmatch.train.model;

import com.google.common.collect.Lists;
import io.addrmatch.core.parallel.DaemonExecutor;
import io.addrmatch.train.noise.RandomSource;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiFunction;

/**
 * Goes through some items in a new order each epoch, without end, and makes the next batch's samples on another core
 * while this one trains. Runs of consecutive items stay together, and no batch holds an item twice.
 */
final class Batches<S> implements Iterator<List<S>> {
    private final List<Integer> items;
    private final int run;
    private final int size;
    private final RandomSource random;
    private final BiFunction<Integer, RandomSource, S> sampler;
    private final Queue<List<Integer>> epoch = new ArrayDeque<>();
    private CompletableFuture<List<S>> next;

    private Batches(
            List<Integer> items, int run, int size, RandomSource random, BiFunction<Integer, RandomSource, S> sampler) {
        this.items = items;
        this.run = run;
        this.size = size;
        this.random = random;
        this.sampler = sampler;
        this.next = prepare();
    }

    static <S> Iterator<List<S>> of(
            List<Integer> items, int run, int size, RandomSource random, BiFunction<Integer, RandomSource, S> sampler) {
        return new Batches<>(items, run, size, random.fork(), sampler);
    }

    @Override
    public boolean hasNext() {
        return true;
    }

    @Override
    public List<S> next() {
        List<S> ready = next.join();
        next = prepare();
        return ready;
    }

    private CompletableFuture<List<S>> prepare() {
        if (epoch.isEmpty()) {
            List<List<Integer>> runs = new ArrayList<>(Lists.partition(items, run));
            random.shuffle(runs);
            epoch.addAll(Lists.partition(runs.stream().flatMap(List::stream).toList(), size));
        }
        List<Integer> batch = epoch.remove();
        RandomSource own = random.fork();
        return CompletableFuture.supplyAsync(
                () -> batch.stream().map(item -> sampler.apply(item, own)).toList(),
                new DaemonExecutor("addrmatch-sampler"));
    }
}
