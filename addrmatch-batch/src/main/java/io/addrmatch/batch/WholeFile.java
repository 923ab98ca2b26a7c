package io.addrmatch.batch;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes a text file that appears whole or not at all. */
final class WholeFile {
    /** Writes the content, and returns whatever it likes. */
    @FunctionalInterface
    interface Content<T> {
        T writeTo(Writer out) throws IOException;
    }

    private WholeFile() {}

    /** Writes in UTF-8 beside the target, then moves the file into place. It refuses to replace its own source. */
    static <T> T write(Path target, Path source, Content<T> content) throws IOException {
        if (Files.exists(target) && Files.isSameFile(target, source)) {
            throw new TableException(target, "is the input too; name another file to write");
        }
        if (Files.isDirectory(target)) {
            throw new TableException(target, "is a folder, not a file");
        }
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            // A pipe or a device can only be written to, never replaced.
            return writeDirectly(target, content);
        }
        Path real = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        if (!Files.isDirectory(real.resolveSibling(""))) {
            throw new TableException(target, "its folder does not exist");
        }
        Path partial = real.resolveSibling("." + real.getFileName() + "." + UUID.randomUUID() + ".partial");
        partial.toFile().deleteOnExit();
        try {
            if (Files.exists(real)
                    && real.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                Files.setPosixFilePermissions(Files.createFile(partial), Files.getPosixFilePermissions(real));
            }
            T result = writeDirectly(partial, content);
            Files.move(partial, real, StandardCopyOption.ATOMIC_MOVE);
            return result;
        } finally {
            Files.deleteIfExists(partial);
        }
    }

    private static <T> T writeDirectly(Path file, Content<T> content) throws IOException {
        try (Writer out = Files.newBufferedWriter(file)) {
            return content.writeTo(out);
        }
    }
}
