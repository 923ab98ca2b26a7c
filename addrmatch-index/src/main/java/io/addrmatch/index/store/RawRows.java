package io.addrmatch.index.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import io.addrmatch.Place;
import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.lucene.util.IOUtils;

/** The user's rows as they came: gzipped JSON, one {@link Place} a line. Every format keeps this file as it is. */
public record RawRows(Path file) {
    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();
    private static final int BUFFER = 1 << 16;

    /** Returns the rows lazily. The caller closes the stream. */
    public Stream<Place> read() throws IOException {
        InputStream bytes = new GZIPInputStream(Files.newInputStream(file), BUFFER);
        BufferedReader lines = new BufferedReader(new InputStreamReader(bytes, UTF_8));
        return lines.lines()
                .map(line -> JSON.fromJson(line, Place.class))
                .onClose(() -> IOUtils.closeWhileHandlingException(lines));
    }

    void write(Stream<Place> places) throws IOException {
        try (OutputStream bytes = Files.newOutputStream(file);
                Writer lines = new BufferedWriter(new OutputStreamWriter(new QuickGzip(bytes), UTF_8))) {
            for (Iterator<Place> all = places.iterator(); all.hasNext(); ) {
                lines.append(JSON.toJson(all.next())).append('\n');
            }
        }
    }

    /** Every update writes the whole file again. */
    private static final class QuickGzip extends GZIPOutputStream {
        QuickGzip(OutputStream out) throws IOException {
            super(out, BUFFER);
            def.setLevel(Deflater.BEST_SPEED);
        }
    }
}
