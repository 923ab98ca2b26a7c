package io.addrmatch.index.store;

import io.addrmatch.core.storage.StoredFolder;
import java.io.EOFException;
import java.io.IOException;
import java.nio.file.Path;
import org.apache.lucene.store.DataOutput;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.MMapDirectory;

/** Reads and writes the little-endian files beside the Lucene index. An array is its length and then its values. */
final class BinaryFile {
    @FunctionalInterface
    interface Decoder<T> {
        T read(IndexInput in) throws IOException;
    }

    @FunctionalInterface
    interface Encoder {
        void write(DataOutput out) throws IOException;
    }

    private BinaryFile() {}

    static <T> T read(Path file, Decoder<T> decoder) throws IOException {
        try (Directory directory = new MMapDirectory(file.resolveSibling(""));
                IndexInput in = directory.openInput(file.getFileName().toString(), IOContext.READONCE)) {
            return decoder.read(in);
        } catch (IllegalArgumentException | EOFException e) {
            throw StoredFolder.malformed(file);
        }
    }

    static void write(Path file, Encoder encoder) throws IOException {
        try (Directory directory = new MMapDirectory(file.resolveSibling(""));
                IndexOutput out = directory.createOutput(file.getFileName().toString(), IOContext.DEFAULT)) {
            encoder.write(out);
        }
    }

    static int[] readInts(IndexInput in) throws IOException {
        int length = in.readInt();
        if (length < 0 || length > (in.length() - in.getFilePointer()) / Integer.BYTES) {
            throw new IllegalArgumentException("an array is longer than its file");
        }
        int[] values = new int[length];
        in.readInts(values, 0, length);
        return values;
    }

    static void writeInts(DataOutput out, int[] values) throws IOException {
        out.writeInt(values.length);
        for (int value : values) {
            out.writeInt(value);
        }
    }
}
