package io.addrmatch.spark;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.hadoop.fs.FileUtil;
import org.apache.spark.SparkFiles;
import org.apache.spark.sql.SparkSession;

/** An index or a graph as it was at one moment, which Spark takes to each executor as an archive. */
record ShippedFolder(String name) implements Serializable {
    /** Opens a folder, and so checks it. */
    @FunctionalInterface
    interface Check {
        void open(Path folder) throws IOException;
    }

    /** Takes a folder on the driver's disk, or on any file system that Hadoop is set up for. */
    static ShippedFolder ship(SparkSession spark, String folder, Check check) throws IOException {
        String name = "addrmatch-" + UUID.randomUUID();
        // Spark deletes this folder when it stops.
        Path work = Files.createDirectory(Path.of(SparkFiles.getRootDirectory()).resolve(name + ".work"));
        Path copy = work.resolve("copy");
        var source = new org.apache.hadoop.fs.Path(folder);
        try {
            source.getFileSystem(spark.sparkContext().hadoopConfiguration())
                    .copyToLocalFile(false, source, new org.apache.hadoop.fs.Path(copy.toUri()), true);
            // A fault shows here, once, and not in every task. That includes a copy torn by an update.
            check.open(copy);
            zip(copy, work.resolve(name + ".zip"));
        } finally {
            FileUtil.fullyDelete(copy.toFile());
        }
        spark.sparkContext().addArchive(work.resolve(name + ".zip").toUri() + "#" + name);
        return new ShippedFolder(name);
    }

    /** Returns the folder on this executor. */
    Path local() {
        return Path.of(SparkFiles.get(name));
    }

    private static void zip(Path folder, Path archive) throws IOException {
        try (Stream<Path> walk = Files.walk(folder);
                ZipOutputStream zip = new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(archive)))) {
            zip.setLevel(Deflater.NO_COMPRESSION);
            for (Path file : walk.filter(Files::isRegularFile).toList()) {
                zip.putNextEntry(new ZipEntry(folder.relativize(file).toString().replace('\\', '/')));
                Files.copy(file, zip);
            }
        }
    }
}
