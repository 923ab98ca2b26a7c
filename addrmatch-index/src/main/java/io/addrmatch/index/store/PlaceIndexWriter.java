package io.addrmatch.index.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import io.addrmatch.Place;
import io.addrmatch.Progress;
import io.addrmatch.spi.TextEncoder;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.apache.lucene.document.BinaryDocValuesField;
import org.apache.lucene.document.Document;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.KnnFloatVectorField;
import org.apache.lucene.document.StringField;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.index.LogDocMergePolicy;
import org.apache.lucene.index.SerialMergeScheduler;
import org.apache.lucene.index.VectorSimilarityFunction;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexOutput;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.store.NoLockFactory;

/** Writes what {@link PlaceIndex} reads. */
public final class PlaceIndexWriter {
    private static final int BATCH = 1024;

    /** Enough for most tables to become one segment, which spares building the HNSW graph twice. */
    private static final int BUFFER_MEGABYTES = 1900;

    private static final Gson JSON = new GsonBuilder().disableHtmlEscaping().create();

    private PlaceIndexWriter() {}

    /** Writes a table, with each place's vector and its token for the S2 cell at {@code cellLevel}. */
    public static void write(
            IndexFiles files, AnalysedTable table, TextEncoder encoder, int cellLevel, Progress progress)
            throws IOException {
        try (Writer rows = new BufferedWriter(
                new OutputStreamWriter(new GZIPOutputStream(Files.newOutputStream(files.rows())), UTF_8))) {
            for (Place place : table.rows()) {
                rows.append(JSON.toJson(place)).append('\n');
            }
        }
        Files.writeString(files.divisions(), JSON.toJson(table.divisions()));
        try (Directory directory = new MMapDirectory(files.generation());
                IndexOutput grams =
                        directory.createOutput(files.grams().getFileName().toString(), IOContext.DEFAULT);
                IndexOutput columns =
                        directory.createOutput(files.columns().getFileName().toString(), IOContext.DEFAULT)) {
            for (int[] array : table.grams().arrays()) {
                IntArrays.write(grams, array);
            }
            table.columns().write(columns);
        }
        writeDocuments(files.lucene(), table, encoder, cellLevel, progress);
    }

    private static void writeDocuments(
            Path folder, AnalysedTable table, TextEncoder encoder, int cellLevel, Progress progress)
            throws IOException {
        // A log merge policy merges neighbours only, so that document numbers stay the places' numbers.
        IndexWriterConfig config = new IndexWriterConfig()
                .setRAMBufferSizeMB(BUFFER_MEGABYTES)
                .setMergePolicy(new LogDocMergePolicy())
                .setMergeScheduler(new SerialMergeScheduler())
                .setUseCompoundFile(false)
                .setCommitOnClose(false);
        int size = table.places().size();
        try (Directory directory = new MMapDirectory(folder, NoLockFactory.INSTANCE);
                IndexWriter writer = new IndexWriter(directory, config)) {
            for (int from = 0; from < size; from += BATCH) {
                int to = Math.min(size, from + BATCH);
                List<float[]> vectors = encoder.encode(
                        IntStream.range(from, to).mapToObj(table::document).toList());
                for (int place = from; place < to; place++) {
                    writer.addDocument(document(table, place, vectors.get(place - from), cellLevel));
                }
                progress.update("Indexing", to, size);
            }
            writer.forceMerge(1);
            writer.commit();
        }
    }

    private static Document document(AnalysedTable table, int number, float[] vector, int cellLevel) {
        Place place = table.places().get(number);
        String cell = AnalysedTable.cell(place.location()).parent(cellLevel).toToken();
        Document document = new Document();
        document.add(new StringField(PlaceIndex.CELL, cell, Field.Store.NO));
        document.add(new KnnFloatVectorField(PlaceIndex.VECTOR, vector, VectorSimilarityFunction.DOT_PRODUCT));
        document.add(new BinaryDocValuesField(
                PlaceIndex.PROFILE, table.profile(number).encode()));
        document.add(new BinaryDocValuesField(PlaceIndex.PLACE, PlaceCodec.encode(place)));
        return document;
    }
}
