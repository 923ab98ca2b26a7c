package io.addrmatch.index.store;

import com.google.common.geometry.S2CellId;
import com.google.gson.Gson;
import io.addrmatch.Place;
import io.addrmatch.core.retrieval.GramIndex;
import io.addrmatch.core.retrieval.Rarity;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.apache.lucene.index.BinaryDocValues;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.FloatVectorValues;
import org.apache.lucene.index.LeafReader;
import org.apache.lucene.index.PostingsEnum;
import org.apache.lucene.index.TermsEnum;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.Directory;
import org.apache.lucene.store.IOContext;
import org.apache.lucene.store.IndexInput;
import org.apache.lucene.store.MMapDirectory;
import org.apache.lucene.util.BytesRef;
import org.apache.lucene.util.IOUtils;

/**
 * The places of one generation, by number. Its Lucene index is one memory-mapped segment whose document numbers are the
 * places' numbers. Thread-safe, but closing it under a running call can crash the JVM.
 */
public final class PlaceIndex implements Closeable {
    static final String CELL = "cell";
    static final String VECTOR = "vector";
    static final String PROFILE = "profile";
    static final String PLACE = "place";

    /** The places of one S2 cell: those numbered from {@code from} up to {@code to}. */
    public record Partition(S2CellId cell, int from, int to) {}

    private final GramIndex grams;
    private final PlaceColumns columns;
    private final Divisions divisions;
    private final Rarity rarity;
    private final DirectoryReader reader;
    private final LeafReader segment;

    public PlaceIndex(IndexFiles files) throws IOException {
        try (Directory directory = new MMapDirectory(files.generation());
                IndexInput gramsIn =
                        directory.openInput(files.grams().getFileName().toString(), IOContext.READONCE);
                IndexInput columnsIn =
                        directory.openInput(files.columns().getFileName().toString(), IOContext.READONCE)) {
            grams = new GramIndex(IntArrays.read(gramsIn), IntArrays.read(gramsIn), IntArrays.read(gramsIn));
            columns = PlaceColumns.read(columnsIn);
        }
        divisions = new Gson().fromJson(Files.readString(files.divisions()), Divisions.class);
        rarity = new Rarity(grams, columns.size());
        reader = DirectoryReader.open(new MMapDirectory(files.lucene()));
        segment = reader.leaves().get(0).reader();
    }

    public int size() {
        return columns.size();
    }

    public GramIndex grams() {
        return grams;
    }

    public PlaceColumns columns() {
        return columns;
    }

    public Divisions divisions() {
        return divisions;
    }

    public Rarity rarity() {
        return rarity;
    }

    public Place place(int place) throws IOException {
        BinaryDocValues values = segment.getBinaryDocValues(PLACE);
        values.advance(place);
        return PlaceCodec.decode(values.binaryValue(), columns.location(place));
    }

    /** Returns the profiles of places that are given in ascending order. */
    public List<PlaceProfile> profiles(int[] places) throws IOException {
        BinaryDocValues values = segment.getBinaryDocValues(PROFILE);
        List<PlaceProfile> profiles = new ArrayList<>(places.length);
        for (int place : places) {
            values.advance(place);
            profiles.add(PlaceProfile.decode(values.binaryValue()));
        }
        return profiles;
    }

    /** Returns a new forward-only cursor over the places' unit vectors. */
    public FloatVectorValues vectors() throws IOException {
        return segment.getFloatVectorValues(VECTOR);
    }

    /** Searches the HNSW graph of the whole table, and returns places in descending order of cosine. */
    public int[] nearest(float[] vector, int k) throws IOException {
        ScoreDoc[] hits = segment.searchNearestVectors(VECTOR, vector, k, null, Integer.MAX_VALUE).scoreDocs;
        return Arrays.stream(hits).mapToInt(hit -> hit.doc).toArray();
    }

    /** Returns the cells that have places, in the places' order. */
    public List<Partition> partitions() throws IOException {
        List<Partition> partitions = new ArrayList<>();
        TermsEnum tokens = segment.terms(CELL).iterator();
        PostingsEnum postings = null;
        for (BytesRef token = tokens.next(); token != null; token = tokens.next()) {
            postings = tokens.postings(postings, PostingsEnum.NONE);
            int first = postings.nextDoc();
            partitions.add(new Partition(S2CellId.fromToken(token.utf8ToString()), first, first + tokens.docFreq()));
        }
        partitions.sort(Comparator.comparingInt(Partition::from));
        return partitions;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, reader.directory());
    }
}
