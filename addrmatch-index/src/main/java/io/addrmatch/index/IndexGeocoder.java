package io.addrmatch.index;

import io.addrmatch.GeocodeOptions;
import io.addrmatch.GeocodeResult;
import io.addrmatch.Geocoder;
import io.addrmatch.Query;
import io.addrmatch.core.parallel.OrderedWorkers;
import io.addrmatch.index.ranking.Rankers;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;
import java.util.stream.Stream;

/** Runs a {@link Pipeline} for any number of threads, and keeps its index open for as long as one is inside. */
final class IndexGeocoder implements Geocoder {
    private final OpenIndex index;
    private final Pipeline pipeline;
    private final OrderedWorkers workers;

    /** Queries share it and closing takes it alone, because unmapping a file under a query crashes JDK 17. */
    private final ReadWriteLock lock = new ReentrantReadWriteLock();

    private boolean closed;

    IndexGeocoder(OpenIndex index, Rankers rankers, GeocodeOptions options) throws IOException {
        this.index = index;
        this.pipeline = new Pipeline(index, rankers, options, Set.of());
        this.workers = new OrderedWorkers(options.threads());
    }

    @Override
    public GeocodeResult geocode(Query query) {
        return run(List.of(query)).get(0);
    }

    @Override
    public Stream<GeocodeResult> geocodeAll(Stream<Query> queries) {
        return workers.map(queries, this::run);
    }

    private List<GeocodeResult> run(List<Query> queries) {
        lock.readLock().lock();
        try {
            if (closed) {
                throw new IllegalStateException("the geocoder is closed");
            }
            return pipeline.geocode(queries);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            lock.readLock().unlock();
        }
    }

    @Override
    public void close() {
        lock.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                workers.close();
                index.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            lock.writeLock().unlock();
        }
    }
}
