package io.addrmatch.spi;

import java.util.ServiceLoader;

/** Finds the implementation of an interface on the class path. */
final class Services {
    private Services() {}

    static <T> T find(Class<T> service, String artifact) {
        return ServiceLoader.load(service, service.getClassLoader())
                .findFirst()
                .orElseThrow(() -> new IllegalStateException("no " + service.getSimpleName()
                        + " was found: add io.addrmatch:" + artifact + " to the class path"));
    }
}
