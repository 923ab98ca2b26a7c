package io.addrmatch.kg.compound;

import io.addrmatch.Preset;
import io.addrmatch.core.retrieval.Vectors;
import io.addrmatch.core.text.Aligner;
import io.addrmatch.kg.compound.Gazetteer.Entry;
import io.addrmatch.spi.TextEncoder;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;

/** Retrieves the Top-K sites under the resolved levels, by n-grams and by node embeddings. Thread-safe. */
public final class SiteSearch {
    private static final int NAMES_PER_SITE = 2;

    private final Gazetteer gazetteer;

    private final Vectors vectors;
    private final TextEncoder encoder;
    private final int topK;
    private final boolean vectorsOnly;

    public SiteSearch(Gazetteer gazetteer, Vectors vectors, TextEncoder encoder, int topK, Preset preset) {
        this.gazetteer = gazetteer;

        this.vectors = vectors;
        this.encoder = encoder;
        this.topK = topK;
        this.vectorsOnly = preset == Preset.PAPER;
    }

    /** Returns the candidates with their evidence, in the order of the sites. */
    public List<Prospect> retrieve(Inquiry inquiry) {
        int from = gazetteer.firstSite(inquiry.scope());
        int to = gazetteer.firstSite(gazetteer.graph().end(inquiry.scope()));
        Aligner aligner = new Aligner(inquiry.text().tokens());
        SortedMap<Integer, Prospect> bySite = new TreeMap<>();
        if (!vectorsOnly) {

            for (int entry :
                    gazetteer.search(inquiry.text(), inquiry.scope(), NAMES_PER_SITE * topK, inquiry.usable())) {
                int site = gazetteer.entries().get(entry).site();
                if (bySite.size() < topK || bySite.containsKey(site)) {
                    examine(inquiry, aligner, gazetteer.entries().get(entry), bySite);
                }
            }
        }
        float[] vector = encoder.encode(List.of(inquiry.text().tokens().text())).get(0);
        // The scan is most of a query's time, and cannot better a name that is all of the text, letter for letter.
        if (bySite.values().stream()
                .noneMatch(prospect -> prospect.has(Clue.NAME_LITERAL) && !prospect.has(Clue.UNEXPLAINED_WEIGHT))) {
            IntPredicate allowed =
                    site -> inquiry.usable().test(gazetteer.entriesOf(site).get(0))
                            && (!vectorsOnly || gazetteer.sites().get(site).kind() == gazetteer.finestKind());
            for (int site : vectors.nearest(vector, from, to, vectorsOnly ? topK : (topK + 2) / 3, allowed)) {
                if (!bySite.containsKey(site)) {
                    examine(inquiry, aligner, gazetteer.entriesOf(site).get(0), bySite);
                }
            }
        }
        List<Prospect> prospects = new ArrayList<>(bySite.values());
        Clues.ofRivals(prospects, gazetteer);
        addCosines(prospects, vector);
        return prospects;
    }

    /** Of a site's names, keeps the one that the text has most of. */
    private void examine(Inquiry inquiry, Aligner aligner, Entry entry, Map<Integer, Prospect> bySite) {
        bySite.merge(entry.site(), Clues.of(inquiry, aligner, entry, gazetteer), (a, b) -> fit(b) > fit(a) ? b : a);
    }

    private static float fit(Prospect prospect) {
        return prospect.explainedWeight * (prospect.has(Clue.NAME_WHOLE) ? 1 : prospect.get(Clue.NAME_COVERAGE) / 2);
    }

    private void addCosines(List<Prospect> prospects, float[] vector) {
        float best = -1;
        for (Prospect prospect : prospects) {
            prospect.set(Clue.COSINE, vectors.cosine(prospect.site(), vector));
            best = Math.max(best, prospect.get(Clue.COSINE));
        }
        for (Prospect prospect : prospects) {
            prospect.set(Clue.COSINE_BEHIND_BEST, best - prospect.get(Clue.COSINE));
        }
    }
}
