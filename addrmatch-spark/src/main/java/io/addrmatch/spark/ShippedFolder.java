package io.addrmatch.spark;

import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.spark.SparkFiles;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.broadcast.Broadcast;
import org.apache.spark.sql.SparkSession;

/**
 * An index or a graph as it was at one moment, which Spark broadcasts to the executors. Added files and archives would not
 * do: Spark 4 keeps them from the tasks of a SQL session.
 */
record ShippedFolder(UUID id, List<Piece> pieces) implements Serializable {
    /** Small enough for Spark to move each to disk when it needs the memory. */
    private static final int PIECE_BYTES = 8 << 20;

    /** The next bytes of a file. */
    record Piece(String file, Broadcast<byte[]> bytes) implements Serializable {}

    /** Opens a folder, and so checks it. */
    @FunctionalInterface
    interface Check {
        void open(Path folder) throws IOException;
    }

    /** Takes a folder on the driver's disk, or on any file system that Hadoop is set up for. */
    static ShippedFolder ship(SparkSession spark, String folder, Check check) throws IOException {
        Path work = scratch();
        Path copy = work.resolve("copy");
        var source = new org.apache.hadoop.fs.Path(folder);
        try {
            source.getFileSystem(spark.sparkContext().hadoopConfiguration())
                    .copyToLocalFile(false, source, new org.apache.hadoop.fs.Path(copy.toUri()), true);
            // A fault shows here, once, and not in every task. That includes a copy torn by an update.
            check.open(copy);
            return new ShippedFolder(
                    UUID.randomUUID(), broadcast(copy, JavaSparkContext.fromSparkContext(spark.sparkContext())));
        } finally {
            FileUtil.fullyDelete(work.toFile());
        }
    }

    /** Writes the folder on this executor's disk. */
    Path unpack() throws IOException {
        Path folder = scratch();
        for (Piece piece : pieces) {
            Path file = folder.resolve(piece.file());
            Files.createDirectories(file.resolveSibling(""));
            Files.write(file, piece.bytes().value(), StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        }
        return folder;
    }

    private static List<Piece> broadcast(Path folder, JavaSparkContext context) throws IOException {
        List<Piece> pieces = new ArrayList<>();
        try (Stream<Path> walk = Files.walk(folder)) {
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                try (InputStream in = Files.newInputStream(file)) {
                    for (byte[] bytes = in.readNBytes(PIECE_BYTES);
                            bytes.length > 0;
                            bytes = in.readNBytes(PIECE_BYTES)) {
                        pieces.add(new Piece(
                                folder.relativize(file).toString().replace('\\', '/'), context.broadcast(bytes)));
                    }
                }
            }
        }
        return pieces;
    }

    /** Returns a new folder among the application's own files, which Spark clears away with them. */
    private static Path scratch() throws IOException {
        return Files.createTempDirectory(Files.createDirectories(Path.of(SparkFiles.getRootDirectory())), "addrmatch-");
    }
}
