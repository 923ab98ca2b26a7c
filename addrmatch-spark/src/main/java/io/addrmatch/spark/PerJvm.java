package io.addrmatch.spark;

import java.io.IOException;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/** Something that is opened once in each JVM that uses it, and stays open until that ends. Thread-safe. */
final class PerJvm<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    private static final Map<String, Object> OPEN = new ConcurrentHashMap<>();

    /** Opens it. */
    @FunctionalInterface
    interface Opener<T> extends Serializable {
        T open() throws IOException;
    }

    private final String key;
    private final Class<T> type;
    private final Opener<T> opener;
    private transient volatile @Nullable T value;

    /** All that have the same key share one. */
    PerJvm(String key, Class<T> type, Opener<T> opener) {
        this.key = key;
        this.type = type;
        this.opener = opener;
    }

    T get() {
        T known = value;
        if (known == null) {
            known = type.cast(OPEN.computeIfAbsent(key, unused -> open()));
            value = known;
        }
        return known;
    }

    private Object open() {
        try {
            T opened = opener.open();
            LoggerFactory.getLogger(PerJvm.class).info("Opened the {} for this JVM", type.getSimpleName());
            return opened;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
