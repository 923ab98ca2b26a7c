package io.addrmatch.integration;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;

/**
 * A folder of each format, which must never be made anew. The indexes hold the first places of the example table, and the
 * graphs at least its first compounds. Those of format 2 are on a tiny transformer, and the index has had an update.
 */
final class Frozen {
    static final int PLACES = 6;
    static final int COMPOUNDS = 3;

    private Frozen() {}

    static Path unpack(String name, Path parent) throws IOException {
        Path root = parent.resolve(name);
        try (ZipInputStream zip = new ZipInputStream(Frozen.class.getResourceAsStream("/frozen/" + name + ".zip"))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                Files.createDirectories(root.resolve(entry.getName()).getParent());
                Files.copy(zip, root.resolve(entry.getName()));
            }
        }
        return root;
    }
}
