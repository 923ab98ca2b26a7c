package io.addrmatch.batch;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import io.addrmatch.batch.format.Format;
import io.addrmatch.batch.format.FormatException;
import io.addrmatch.batch.format.RowSink;
import io.addrmatch.batch.format.WholeFile;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * Where a table is written, in UTF-8: CSV, TSV, xlsx, JSON Lines or GeoJSON, perhaps gzipped. The end of a file's name
 * gives its format, and anything else gets CSV. Immutable.
 */
public final class TableOutput {
    /** Writes the rows. */
    @FunctionalInterface
    interface Rows {
        void writeTo(RowSink sink) throws IOException;
    }

    private static final int BUFFER = 1 << 16;

    private final Path path;
    private final @Nullable OutputStream stream;
    private final Format format;

    private TableOutput(Path path, @Nullable OutputStream stream, Format format) {
        this.path = path;
        this.stream = stream;
        this.format = format;
    }

    /** Returns a file that appears whole or not at all. */
    public static TableOutput of(Path path) {
        return new TableOutput(path, null, Format.of(path));
    }

    /** Returns CSV on a stream that the caller closes. */
    public static TableOutput of(OutputStream stream) {
        return new TableOutput(Path.of("(output)"), stream, Format.CSV);
    }

    /** Returns this output in the format of a file ending, such as {@code jsonl} or {@code csv.gz}. */
    public TableOutput format(String ending) {
        return new TableOutput(path, stream, Format.named(ending));
    }

    /** Refuses to replace a file that is being read. */
    void requireOtherThan(TableFile source) throws IOException {
        if (stream == null
                && source.input().stream() == null
                && Files.exists(path)
                && Files.isSameFile(path, source.path())) {
            throw new TableException(path, "is the input too; name another file to write");
        }
    }

    /** Writes a table for programs, with the given number of columns exactly as they are. */
    void write(List<String> header, int verbatim, Rows rows) throws IOException {
        write(false, header, verbatim, rows);
    }

    /** Writes a table that only its owner may read. Without a byte-order mark, Excel would garble a CSV file's Chinese. */
    void writeForPerson(List<String> header, Rows rows) throws IOException {
        write(true, header, 0, rows);
    }

    private void write(boolean personal, List<String> header, int verbatim, Rows rows) throws IOException {
        String mark = personal && format.isDelimited() ? "\uFEFF" : "";
        WholeFile.Content content = raw -> {
            OutputStream buffered = new BufferedOutputStream(raw, BUFFER);
            OutputStream out = format.gzip() ? new GZIPOutputStream(buffered, BUFFER) : buffered;
            out.write(mark.getBytes(UTF_8));
            RowSink sink = format.write(out, header, verbatim);
            rows.writeTo(sink);
            sink.finish();
            if (out instanceof GZIPOutputStream zipped) {
                zipped.finish();
            }
            buffered.flush();
        };
        try {
            if (stream != null) {
                content.writeTo(stream);
            } else {
                WholeFile.write(path, personal, content);
            }
        } catch (FormatException e) {
            throw new TableException(path, String.valueOf(e.getMessage()));
        } catch (UncheckedIOException e) {
            throw requireNonNull(e.getCause());
        }
    }
}
