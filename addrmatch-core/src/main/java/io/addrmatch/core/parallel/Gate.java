package io.addrmatch.core.parallel;

import java.io.Closeable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.concurrent.locks.ReadWriteLock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * Lets any number of calls use a resource, and closes it only when none is inside, because freeing native memory or
 * unmapping a file under a call crashes the JVM. Thread-safe.
 */
public final class Gate {
    /** A call that uses the resource. */
    @FunctionalInterface
    public interface Call<T> {
        T run() throws IOException;
    }

    private final ReadWriteLock lock = new ReentrantReadWriteLock();
    private final String name;
    private final Closeable resource;
    private boolean closed;

    public Gate(String name, Closeable resource) {
        this.name = name;
        this.resource = resource;
    }

    /** Runs a call, or throws {@link IllegalStateException} if the gate is closed. */
    public <T> T pass(Call<T> call) {
        lock.readLock().lock();
        try {
            if (closed) {
                throw new IllegalStateException("the " + name + " is closed");
            }
            return call.run();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            lock.readLock().unlock();
        }
    }

    /** Waits for the calls inside, then closes the resource. A second call does nothing. */
    public void close() {
        lock.writeLock().lock();
        try {
            if (!closed) {
                closed = true;
                resource.close();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            lock.writeLock().unlock();
        }
    }
}
