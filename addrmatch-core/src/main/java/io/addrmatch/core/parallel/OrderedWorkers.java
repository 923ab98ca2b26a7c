package io.addrmatch.core.parallel;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Queue;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/** Maps streams in chunks on a pool of threads: lazily, in order, and with a bounded look-ahead. Thread-safe. */
public final class OrderedWorkers implements AutoCloseable {
    private static final int CHUNK = 64;
    private static final int CHUNKS_AHEAD_PER_THREAD = 4;

    private final int chunksAhead;
    private final @Nullable ForkJoinPool pool;

    /** With one thread, the consumer does the work itself. Pool threads are daemons and start when first needed. */
    public OrderedWorkers(int threads) {
        chunksAhead = threads == 1 ? 1 : threads * CHUNKS_AHEAD_PER_THREAD;
        pool = threads == 1
                ? null
                : new ForkJoinPool(threads, ForkJoinPool.defaultForkJoinWorkerThreadFactory, null, true);
    }

    /** Applies a function that returns a result for each item. What it throws is thrown to the consumer. */
    public <T, R> Stream<R> map(Stream<T> source, Function<List<T>, List<R>> function) {
        Supplier<Spliterator<R>> results = () ->
                Spliterators.spliteratorUnknownSize(new Results<>(source.iterator(), function), Spliterator.ORDERED);
        return StreamSupport.stream(results, Spliterator.ORDERED, false).onClose(source::close);
    }

    /** Takes no more chunks, and waits for those that were handed out, since what they use may be freed next. */
    @Override
    public void close() {
        if (pool == null) {
            return;
        }
        pool.shutdown();
        boolean interrupted = false;
        while (!pool.isTerminated()) {
            try {
                pool.awaitTermination(1, TimeUnit.DAYS);
            } catch (InterruptedException e) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    private final class Results<T, R> implements Iterator<R> {
        private final Iterator<T> source;
        private final Function<List<T>, List<R>> function;
        private final Queue<CompletableFuture<List<R>>> pending = new ArrayDeque<>();
        private Iterator<R> current = Collections.emptyIterator();

        Results(Iterator<T> source, Function<List<T>, List<R>> function) {
            this.source = source;
            this.function = function;
        }

        @Override
        public boolean hasNext() {
            while (!current.hasNext()) {
                while (pending.size() < chunksAhead && source.hasNext()) {
                    pending.add(submitChunk());
                }
                if (pending.isEmpty()) {
                    return false;
                }
                current = await(pending.remove()).iterator();
            }
            return true;
        }

        @Override
        public R next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return current.next();
        }

        private CompletableFuture<List<R>> submitChunk() {
            List<T> chunk = new ArrayList<>(CHUNK);
            while (chunk.size() < CHUNK && source.hasNext()) {
                chunk.add(source.next());
            }
            try {
                return CompletableFuture.supplyAsync(() -> function.apply(chunk), pool == null ? Runnable::run : pool);
            } catch (RejectedExecutionException closed) {
                throw new IllegalStateException("the stream's source is closed", closed);
            }
        }

        private List<R> await(CompletableFuture<List<R>> chunk) {
            try {
                return chunk.join();
            } catch (CompletionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        }
    }
}
