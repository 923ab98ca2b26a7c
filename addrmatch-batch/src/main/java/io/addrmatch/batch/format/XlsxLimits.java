package io.addrmatch.batch.format;

import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Refuses a workbook that would fill the heap, before it is parsed. The sizes that its archive declares are not trusted. */
final class XlsxLimits {
    /** Real sheets expand 5 to 30 times. */
    private static final int MOST_EXPANSION = 100;

    private static final long ALWAYS_ALLOWED = 16L << 20;
    private static final int LARGEST_PIPED = 128 << 20;

    /** A cell holds at most 32,767 characters, of up to ten bytes each. */
    private static final int LONGEST_TEXT_BYTES = 4 * RowReader.LONGEST_ROW;

    private XlsxLimits() {}

    static void check(Path file) throws IOException {
        check(Files.newByteChannel(file));
    }

    /** An archive's directory is at its end, so one from a pipe has to be held whole. */
    static byte[] read(InputStream in) throws IOException {
        byte[] bytes =
                in.readNBytes((int) Math.min(LARGEST_PIPED, Runtime.getRuntime().maxMemory() / 8));
        if (in.read() >= 0) {
            throw new FormatException("is too large a workbook to read from a pipe or gzipped; name the .xlsx file");
        }
        check(new SeekableInMemoryByteChannel(bytes));
        return bytes;
    }

    private static void check(SeekableByteChannel channel) throws IOException {
        try (channel;
                ZipFile zip = ZipFile.builder().setSeekableByteChannel(channel).get()) {
            long allowed = ALWAYS_ALLOWED + MOST_EXPANSION * channel.size();
            for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
                try (InputStream part = zip.getInputStream(entry)) {
                    long size = measure(part, entry.getName().endsWith(".xml"), allowed);
                    allowed -= size;
                    // Rows are streamed, but the strings that they share are held, at up to twice this size.
                    if (entry.getName().endsWith("sharedStrings.xml")
                            && size > Runtime.getRuntime().maxMemory() / 3) {
                        throw new FormatException("has " + (size >> 20)
                                + " MB of text, which needs three times as much heap; allow more, or save it as CSV");
                    }
                }
            }
        }
    }

    private static long measure(InputStream part, boolean xml, long allowed) throws IOException {
        byte[] buffer = new byte[1 << 16];
        long size = 0;
        long lastTag = 0;
        for (int read = part.read(buffer); read >= 0; read = part.read(buffer)) {
            int i = read - 1;
            while (i >= 0 && buffer[i] != '<') {
                i--;
            }
            lastTag = i < 0 ? lastTag : size + i;
            size += read;
            if (size > allowed) {
                throw new FormatException(
                        "expands to over " + MOST_EXPANSION + " times its size, which no real workbook does");
            }
            if (xml && size - lastTag > LONGEST_TEXT_BYTES) {
                throw new FormatException("has a cell of over " + LONGEST_TEXT_BYTES + " bytes");
            }
        }
        return size;
    }
}
