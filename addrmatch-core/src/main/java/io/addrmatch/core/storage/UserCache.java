package io.addrmatch.core.storage;

import java.nio.file.Path;

/** Where downloaded models and indexes built on first use are kept. */
public final class UserCache {
    private UserCache() {}

    /** Returns {@code addrmatch} in the folder of the property {@code addrmatch.cache}, of {@code XDG_CACHE_HOME}, or {@code ~/.cache}. */
    public static Path folder() {
        String configured = System.getProperty("addrmatch.cache", System.getenv("XDG_CACHE_HOME"));
        Path cache = configured == null || configured.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache")
                : Path.of(configured);
        return cache.resolve("addrmatch");
    }
}
