package io.addrmatch.benchmarks;

import de.siegmar.fastcsv.writer.CsvWriter;
import io.addrmatch.Place;
import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.cjk.CJKAnalyzer;
import org.apache.lucene.document.Field;
import org.apache.lucene.document.TextField;
import org.apache.lucene.index.DirectoryReader;
import org.apache.lucene.index.IndexWriter;
import org.apache.lucene.index.IndexWriterConfig;
import org.apache.lucene.search.IndexSearcher;
import org.apache.lucene.search.ScoreDoc;
import org.apache.lucene.store.ByteBuffersDirectory;
import org.apache.lucene.store.Directory;
import org.apache.lucene.util.IOUtils;
import org.apache.lucene.util.QueryBuilder;

/** Plain Lucene: BM25 over CJK bigrams of name, district and address, one segment in memory, an OR query, top 5. */
final class Bm25Rival implements Closeable {
    private static final String TEXT = "text";
    private static final int TOP = 5;

    private final Analyzer analyzer = new CJKAnalyzer();
    private final QueryBuilder queries = new QueryBuilder(analyzer);
    private final DirectoryReader reader;
    private final IndexSearcher searcher;

    Bm25Rival(List<Place> places) throws IOException {
        Directory directory = new ByteBuffersDirectory();
        try (IndexWriter writer = new IndexWriter(directory, new IndexWriterConfig(analyzer))) {
            for (Place place : places) {
                String text = String.join(" ", place.name(), place.district(), place.address());
                writer.addDocument(List.of(new TextField(TEXT, text, Field.Store.NO)));
            }
            writer.forceMerge(1);
        }
        reader = DirectoryReader.open(directory);
        searcher = new IndexSearcher(reader);
        searcher.setQueryCache(null);
    }

    /** Geocodes a file with the rows of an index, and writes each text with its best document. The arguments are the index, the file and the output. */
    public static void main(String[] args) throws IOException {
        try (Bm25Rival rival = over(args[0]);
                CsvWriter out = CsvWriter.builder().build(Path.of(args[2]))) {
            for (String text : Inputs.texts(args[1])) {
                ScoreDoc[] found = rival.search(text);
                out.writeRecord(text, found.length == 0 ? "" : String.valueOf(found[0].doc));
            }
        }
    }

    static Bm25Rival over(String index) throws IOException {
        try (Stream<Place> rows = Inputs.indexFiles(index).rows().read()) {
            return new Bm25Rival(rows.toList());
        }
    }

    /** Returns document numbers only. Unlike addrmatch, it is not charged for loading the rows. */
    ScoreDoc[] search(String text) throws IOException {
        var query = queries.createBooleanQuery(TEXT, text);
        return query == null ? new ScoreDoc[0] : searcher.search(query, TOP).scoreDocs;
    }

    @Override
    public void close() throws IOException {
        IOUtils.close(reader, analyzer);
    }
}
