package io.addrmatch.kg;

import io.addrmatch.ParseOptions;
import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.core.retrieval.Vectors;
import io.addrmatch.kg.compound.Choice;
import io.addrmatch.kg.compound.Chooser;
import io.addrmatch.kg.compound.Clue;
import io.addrmatch.kg.compound.Gazetteer;
import io.addrmatch.kg.compound.GraphFiles;
import io.addrmatch.kg.compound.Inquiry;
import io.addrmatch.kg.compound.SiteSearch;
import io.addrmatch.kg.resolution.Resolved;
import io.addrmatch.spi.ModelRuntime;
import io.addrmatch.spi.TextEncoder;
import java.io.Closeable;
import java.io.IOException;

/** The stages that a built graph adds to the bundled one. It owns the encoder. Thread-safe. */
public final class BuiltGraph implements Closeable {
    private final Gazetteer gazetteer;
    private final TextEncoder encoder;
    private final SiteSearch search;
    private final Chooser chooser;

    public BuiltGraph(Gazetteer gazetteer, GraphFiles files, ParseOptions options) throws IOException {
        this.gazetteer = gazetteer;
        Vectors vectors = files.readVectors(gazetteer.sites());
        this.chooser = new Chooser(gazetteer, Ranker.read(files.ranker(), Clue.LABELS), options.preset());
        this.encoder = ModelRuntime.find().openEncoder(files.encoder());
        this.search = new SiteSearch(gazetteer, vectors, encoder, options.topK(), options.preset());
    }

    Gazetteer gazetteer() {
        return gazetteer;
    }

    /** Retrieves sites under the resolved levels and chooses among them, unless the text lies outside the graph. */
    Choice refine(Resolved resolved, Choice official) {
        Inquiry inquiry = Inquiry.of(resolved, gazetteer, entry -> true);
        return inquiry == null ? official : chooser.choose(official, inquiry, search.retrieve(inquiry));
    }

    @Override
    public void close() throws IOException {
        encoder.close();
    }
}
