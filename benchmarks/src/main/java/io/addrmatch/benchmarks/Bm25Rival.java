package io.addrmatch.benchmarks;

import io.addrmatch.Place;
import java.io.Closeable;
import java.io.IOException;
import java.util.List;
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
