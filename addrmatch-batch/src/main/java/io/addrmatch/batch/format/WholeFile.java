package io.addrmatch.batch.format;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.UUID;

/** Writes a file that appears whole or not at all. */
public final class WholeFile {
    /** Writes the content and flushes it. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile() {}

    /** Refuses a path that {@link #write} would, so that a long run need not fail at its end. */
    public static void requireWritable(Path target) throws IOException {
        if (Files.isDirectory(target)) {
            throw new IOException(target + ": is a folder, not a file");
        }
        if (!Files.isDirectory(target.toAbsolutePath().resolveSibling(""))) {
            throw new IOException(target + ": its folder does not exist");
        }
        if ((Files.isRegularFile(target) || !Files.exists(target))
                && !Files.isWritable(target.toAbsolutePath().resolveSibling(""))) {
            throw new IOException(target + ": its folder may not be written to");
        }
    }

    public static void write(Path target, String text) throws IOException {
        write(target, false, out -> out.write(text.getBytes(UTF_8)));
    }

    /** Writes beside the target, then moves the file into place. It keeps the permissions of one that it replaces. */
    public static void write(Path target, boolean ownerOnly, Content content) throws IOException {
        requireWritable(target);
        if (Files.exists(target) && !Files.isRegularFile(target)) {
            // A pipe or a device can only be written to, never replaced.
            try (OutputStream out = Files.newOutputStream(target)) {
                content.writeTo(out);
            }
            return;
        }
        Path real = Files.exists(target) ? target.toRealPath() : target.toAbsolutePath();
        Path partial = real.resolveSibling("." + real.getFileName() + "." + UUID.randomUUID() + ".partial");
        partial.toFile().deleteOnExit();
        try {
            try (FileChannel file =
                    FileChannel.open(partial, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE)) {
                if ((ownerOnly || Files.exists(real))
                        && real.getFileSystem().supportedFileAttributeViews().contains("posix")) {
                    Files.setPosixFilePermissions(
                            partial,
                            Files.exists(real)
                                    ? Files.getPosixFilePermissions(real)
                                    : PosixFilePermissions.fromString("rw-------"));
                }
                content.writeTo(Channels.newOutputStream(file));
                file.force(true);
            }
            Files.move(partial, real, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(partial);
        }
    }
}
