package io.addrmatch.kg.compound;

import io.addrmatch.Preset;
import io.addrmatch.core.retrieval.Vectors;
import io.addrmatch.core.text.Aligner;
import io.addrmatch.kg.compound.Gazetteer.Entry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Retrieves the Top-K sites under the resolved levels, by n-grams, by node embeddings, or by both. Thread-safe. */
public final class SiteSearch {
    private static final int NAMES_PER_SITE = 2;

    private final Gazetteer gazetteer;
    private final @Nullable Embeddings embeddings;
    private final boolean weighed;
    private final int topK;
    private final boolean vectorsOnly;

    /**
     * Searches by n-grams alone if there are no embeddings, and by those alone in the paper's preset.
     *
     * @param weighed whether the ranker was fitted with cosines among its evidence
     */
    public SiteSearch(Gazetteer gazetteer, @Nullable Embeddings embeddings, boolean weighed, int topK, Preset preset) {
        this.gazetteer = gazetteer;
        this.vectorsOnly = preset == Preset.PAPER;
        this.embeddings = weighed || vectorsOnly ? embeddings : null;
        this.weighed = weighed;
        this.topK = topK;
    }

    /** Returns each inquiry's candidates with their evidence, in the order of the sites. */
    public List<List<Prospect>> retrieve(List<Inquiry> inquiries) {
        List<float[]> vectors = embeddings == null
                ? List.of()
                : embeddings
                        .encoder()
                        .encode(inquiries.stream()
                                .map(inquiry -> inquiry.text().tokens().text())
                                .toList());
        List<List<Prospect>> found = new ArrayList<>(inquiries.size());
        for (int i = 0; i < inquiries.size(); i++) {
            Inquiry inquiry = inquiries.get(i);
            Aligner aligner = new Aligner(inquiry.text().tokens());
            SortedMap<Integer, Prospect> bySite = new TreeMap<>();
            if (!vectorsOnly) {
                addByGrams(inquiry, aligner, bySite);
            }
            if (embeddings != null) {
                addByVector(inquiry, aligner, embeddings.vectors(), vectors.get(i), bySite);
            }
            List<Prospect> prospects = new ArrayList<>(bySite.values());
            Clues.ofRivals(prospects, gazetteer);
            found.add(prospects);
        }
        return found;
    }

    private void addByGrams(Inquiry inquiry, Aligner aligner, Map<Integer, Prospect> bySite) {
        for (int number : gazetteer.search(inquiry.text(), inquiry.scope(), NAMES_PER_SITE * topK, inquiry.usable())) {
            Entry entry = gazetteer.entries().get(number);
            if (bySite.size() < topK || bySite.containsKey(entry.site())) {
                examine(inquiry, aligner, entry, bySite);
            }
        }
    }

    private void addByVector(
            Inquiry inquiry, Aligner aligner, Vectors vectors, float[] vector, Map<Integer, Prospect> bySite) {
        // The scan is most of a query's time, and cannot better a name that is all of the text, letter for letter.
        if (bySite.values().stream()
                .noneMatch(prospect -> prospect.has(Clue.NAME_LITERAL) && !prospect.has(Clue.UNEXPLAINED_WEIGHT))) {
            int from = gazetteer.firstSite(inquiry.scope());
            int to = gazetteer.firstSite(gazetteer.graph().end(inquiry.scope()));
            IntPredicate allowed =
                    site -> inquiry.usable().test(gazetteer.entriesOf(site).get(0))
                            && (!vectorsOnly || gazetteer.sites().get(site).kind() == gazetteer.finestKind());
            for (int site : vectors.nearest(vector, from, to, vectorsOnly ? topK : (topK + 2) / 3, allowed)) {
                if (!bySite.containsKey(site)) {
                    examine(inquiry, aligner, gazetteer.entriesOf(site).get(0), bySite);
                }
            }
        }
        float best = -1;
        for (Prospect prospect : bySite.values()) {
            prospect.cosine = vectors.cosine(prospect.site(), vector);
            best = Math.max(best, prospect.cosine);
        }
        for (Prospect prospect : weighed ? bySite.values() : List.<Prospect>of()) {
            prospect.set(Clue.COSINE, prospect.cosine);
            prospect.set(Clue.COSINE_BEHIND_BEST, best - prospect.cosine);
        }
    }

    /** Of a site's names, keeps the one that the text has most of. */
    private void examine(Inquiry inquiry, Aligner aligner, Entry entry, Map<Integer, Prospect> bySite) {
        bySite.merge(entry.site(), Clues.of(inquiry, aligner, entry, gazetteer), (a, b) -> fit(b) > fit(a) ? b : a);
    }

    private static float fit(Prospect prospect) {
        return prospect.explainedWeight * (prospect.has(Clue.NAME_WHOLE) ? 1 : prospect.get(Clue.NAME_COVERAGE) / 2);
    }
}
