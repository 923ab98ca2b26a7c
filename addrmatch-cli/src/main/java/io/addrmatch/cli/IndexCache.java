package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;

/** Where {@code geocode --places} keeps its indexes: one folder for each table's path, in the user's cache. */
final class IndexCache {
    private IndexCache() {}

    static Path folderFor(Path table) throws IOException {
        String configured = System.getProperty("addrmatch.cache", System.getenv("XDG_CACHE_HOME"));
        Path cache = configured == null || configured.isEmpty()
                ? Path.of(System.getProperty("user.home"), ".cache")
                : Path.of(configured);
        Path ours = Files.createDirectories(cache.resolve("addrmatch"));
        if (ours.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(ours, PosixFilePermissions.fromString("rwx------"));
        }
        return ours.resolve(UUID.nameUUIDFromBytes(
                        table.toAbsolutePath().normalize().toString().getBytes(UTF_8))
                .toString());
    }
}
