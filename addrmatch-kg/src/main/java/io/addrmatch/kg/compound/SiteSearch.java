package io.addrmatch.kg.compound;

import io.addrmatch.Preset;
import io.addrmatch.core.matching.AddressMatcher;
import io.addrmatch.core.matching.Comparison;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.retrieval.Vectors;
import io.addrmatch.kg.compound.Gazetteer.Entry;
import java.util.ArrayList;
import java.util.List;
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
     * @param weighed whether the ranker was fitted with cosines among its inputs
     */
    public SiteSearch(Gazetteer gazetteer, @Nullable Embeddings embeddings, boolean weighed, int topK, Preset preset) {
        this.gazetteer = gazetteer;
        this.vectorsOnly = preset == Preset.PAPER;
        this.embeddings = weighed || vectorsOnly ? embeddings : null;
        this.weighed = weighed;
        this.topK = topK;
    }

    /** Returns a shortlist for each query. */
    public List<Shortlist> retrieve(List<SiteQuery> queries) {
        List<float[]> vectors = embeddings == null
                ? List.of()
                : embeddings
                        .encoder()
                        .encode(queries.stream()
                                .map(query -> query.text().tokens().text())
                                .toList());
        List<Shortlist> shortlists = new ArrayList<>(queries.size());
        for (int i = 0; i < queries.size(); i++) {
            SiteQuery query = queries.get(i);
            AddressMatcher matcher = new AddressMatcher(query.text(), false);
            List<Candidate> found = vectorsOnly ? List.of() : byGrams(query, matcher);
            List<Candidate> all = embeddings == null
                    ? found
                    : withVectors(found, query, matcher, embeddings.vectors(), vectors.get(i));
            shortlists.add(SiteFeatures.measure(query, all, weighed));
        }
        return shortlists;
    }

    /** Takes the names that the text has whole, and then those that are like it. None of those is needed if a whole one explains it. */
    private List<Candidate> byGrams(SiteQuery query, AddressMatcher matcher) {
        SortedMap<Integer, Candidate> bySite = new TreeMap<>();
        List<Entry> whole = gazetteer.wholeNames(query.text(), query.scope(), query.usable());
        add(whole, matcher, bySite);
        if (bySite.values().stream().noneMatch(SiteSearch::explainsTheText)) {
            List<Entry> similar =
                    gazetteer.similarNames(query.text(), query.scope(), NAMES_PER_SITE * topK, query.usable());
            add(similar.stream().filter(entry -> !isAmong(entry, whole)).toList(), matcher, bySite);
        }
        return List.copyOf(bySite.values());
    }

    private static boolean isAmong(Entry entry, List<Entry> others) {
        return others.stream().anyMatch(other -> other.site() == entry.site() && other.origin() == entry.origin());
    }

    /** Of a site's names, keeps the one that the text has most of. */
    private void add(List<Entry> entries, AddressMatcher matcher, SortedMap<Integer, Candidate> bySite) {
        for (Entry entry : entries) {
            if (bySite.size() < topK || bySite.containsKey(entry.site())) {
                bySite.merge(entry.site(), compare(matcher, entry), (a, b) -> fit(b) > fit(a) ? b : a);
            }
        }
    }

    /** Returns whether the text has a name letter for letter, and no other name but its street's. No search can better that. */
    private static boolean explainsTheText(Candidate candidate) {
        return candidate.has(Feature.NAME_LITERAL) && !candidate.has(Feature.UNEXPLAINED_OFF_STREET);
    }

    private List<Candidate> withVectors(
            List<Candidate> found, SiteQuery query, AddressMatcher matcher, Vectors vectors, float[] vector) {
        SortedMap<Integer, Candidate> bySite = new TreeMap<>();
        found.forEach(candidate -> bySite.put(candidate.number(), candidate));

        if (found.stream().noneMatch(SiteSearch::explainsTheText)) {
            int from = gazetteer.firstSite(query.scope());
            int to = gazetteer.firstSite(gazetteer.graph().end(query.scope()));
            IntPredicate allowed =
                    site -> query.usable().test(gazetteer.entriesOf(site).get(0))
                            && (!vectorsOnly || gazetteer.sites().get(site).kind() == gazetteer.finestKind());
            for (int site : vectors.nearest(vector, from, to, vectorsOnly ? topK : (topK + 2) / 3, allowed)) {
                bySite.computeIfAbsent(
                        site, key -> compare(matcher, gazetteer.entriesOf(site).get(0)));
            }
        }
        return bySite.values().stream()
                .map(one -> new Candidate(
                        one.site(),
                        one.entry(),
                        one.township(),
                        one.comparison(),
                        vectors.cosine(one.number(), vector)))
                .toList();
    }

    private Candidate compare(AddressMatcher matcher, Entry entry) {
        return new Candidate(
                gazetteer.sites().get(entry.site()),
                entry,
                gazetteer.township(entry.site()),
                matcher.compare(entry.text()),
                0);
    }

    private static float fit(Candidate candidate) {
        Comparison pair = candidate.comparison();
        if (candidate.hasAnotherNumber() && !candidate.hasOwnName()) {
            return 0;
        }
        boolean whole = pair.has(Feature.NAME_WHOLE) || pair.has(Feature.ADDRESS_WHOLE);
        return pair.explainedWeight()
                * (whole ? 1 : (pair.get(Feature.NAME_COVERAGE) + pair.get(Feature.ADDRESS_COVERAGE)) / 2);
    }
}
