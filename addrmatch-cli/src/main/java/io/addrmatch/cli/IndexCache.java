package io.addrmatch.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.addrmatch.core.storage.UserCache;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;

/** Where {@code geocode --places} keeps its indexes: one folder for each table's path, in the user's cache. */
final class IndexCache {
    private IndexCache() {}

    static Path folderFor(Path table) throws IOException {
        Path ours = Files.createDirectories(UserCache.folder());
        if (ours.getFileSystem().supportedFileAttributeViews().contains("posix")) {
            Files.setPosixFilePermissions(ours, PosixFilePermissions.fromString("rwx------"));
        }
        return ours.resolve(UUID.nameUUIDFromBytes(
                        table.toAbsolutePath().normalize().toString().getBytes(UTF_8))
                .toString());
    }
}
