package io.addrmatch.kg.compound;

import static io.addrmatch.kg.compound.SiteFeature.BEHIND_BEST;
import static io.addrmatch.kg.compound.SiteFeature.BY_ADDRESS;
import static io.addrmatch.kg.compound.SiteFeature.BY_LABEL;
import static io.addrmatch.kg.compound.SiteFeature.BY_STEM;
import static io.addrmatch.kg.compound.SiteFeature.COSINE;
import static io.addrmatch.kg.compound.SiteFeature.COSINE_BEHIND_BEST;
import static io.addrmatch.kg.compound.SiteFeature.DISTRICT_GIVEN;
import static io.addrmatch.kg.compound.SiteFeature.EQUAL_RIVALS;
import static io.addrmatch.kg.compound.SiteFeature.EXACT_RIVAL;
import static io.addrmatch.kg.compound.SiteFeature.IS_TOWNSHIP;
import static io.addrmatch.kg.compound.SiteFeature.IS_VILLAGE;
import static io.addrmatch.kg.compound.SiteFeature.NAMESAKES;
import static io.addrmatch.kg.compound.SiteFeature.OTHER_SUFFIX;
import static io.addrmatch.kg.compound.SiteFeature.OTHER_VILLAGE_VOTES;
import static io.addrmatch.kg.compound.SiteFeature.SHORT_TOWNSHIP_AGREES;
import static io.addrmatch.kg.compound.SiteFeature.SHORT_TOWNSHIP_CONFLICT;
import static io.addrmatch.kg.compound.SiteFeature.TOWNSHIP_AGREES;
import static io.addrmatch.kg.compound.SiteFeature.TOWNSHIP_CONFLICT;
import static io.addrmatch.kg.compound.SiteFeature.TOWNSHIP_SHARE;
import static io.addrmatch.kg.compound.SiteFeature.TOWNSHIP_VOTES;
import static io.addrmatch.kg.compound.SiteFeature.VILLAGE_SHARE;

import io.addrmatch.core.matching.Comparison;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.kg.graph.DivisionGraph;
import java.util.ArrayList;
import java.util.List;

/** Measures each of a text's candidates in the context of the graph and of the others. */
final class SiteFeatures {
    /** Less than any one token weighs. */
    private static final float TIE = 0.02f;

    private static final int MOST_NAMESAKES = 20;

    private final SiteQuery query;
    private final List<Candidate> candidates;
    private final boolean weighsCosines;
    private final float[] votes;
    private final float mostExplained;
    private final float bestCosine;

    private SiteFeatures(SiteQuery query, List<Candidate> candidates, boolean weighsCosines) {
        this.query = query;
        this.candidates = candidates;
        this.weighsCosines = weighsCosines;
        float explained = 0;
        float cosine = -1;
        for (Candidate candidate : candidates) {
            explained = Math.max(explained, candidate.comparison().explainedWeight());
            cosine = Math.max(cosine, candidate.cosine());
        }
        mostExplained = explained;
        bestCosine = cosine;
        votes = new float[candidates.size()];
        for (int i = 0; i < votes.length; i++) {
            Comparison pair = candidates.get(i).comparison();
            votes[i] = (float) Math.exp(2 * (pair.explainedWeight() - explained))
                    * (pair.has(Feature.NAME_START) ? 1 : 0.3f);
        }
    }

    static Shortlist measure(SiteQuery query, List<Candidate> candidates, boolean weighsCosines) {
        SiteFeatures meter = new SiteFeatures(query, candidates, weighsCosines);
        List<FeatureVector<SiteFeature>> contexts = new ArrayList<>(candidates.size());
        for (int i = 0; i < candidates.size(); i++) {
            FeatureVector.Builder<SiteFeature> features = new FeatureVector.Builder<>(SiteFeature.COUNT);
            meter.ofSite(candidates.get(i), features);
            meter.ofRivals(i, features);
            contexts.add(features.build());
        }
        return new Shortlist(query, candidates, contexts);
    }

    private void ofSite(Candidate candidate, FeatureVector.Builder<SiteFeature> features) {
        Gazetteer.Entry entry = candidate.entry();
        features.set(IS_VILLAGE, candidate.site().kind() == Site.Kind.VILLAGE);
        features.set(IS_TOWNSHIP, candidate.site().kind() == Site.Kind.TOWNSHIP);
        features.set(BY_STEM, entry.origin() == Gazetteer.Origin.STEM);
        features.set(BY_ADDRESS, entry.origin() == Gazetteer.Origin.ADDRESS);
        features.set(BY_LABEL, entry.origin() == Gazetteer.Origin.LABEL);
        features.set(OTHER_SUFFIX, candidate.hasAnotherSuffix());
        features.setAmount(NAMESAKES, Math.min(entry.namesakes(), MOST_NAMESAKES));
        features.set(DISTRICT_GIVEN, query.namesDistrict());
        if (query.township() != DivisionGraph.COUNTRY) {
            boolean agrees = query.township() == candidate.township();
            features.set(query.inFull() ? TOWNSHIP_AGREES : SHORT_TOWNSHIP_AGREES, agrees);
            features.set(query.inFull() ? TOWNSHIP_CONFLICT : SHORT_TOWNSHIP_CONFLICT, !agrees);
        }
        if (weighsCosines) {
            features.set(COSINE, candidate.cosine());
            features.set(COSINE_BEHIND_BEST, bestCosine - candidate.cosine());
        }
    }

    private void ofRivals(int self, FeatureVector.Builder<SiteFeature> features) {
        Candidate candidate = candidates.get(self);
        float explained = candidate.comparison().explainedWeight();
        float all = 0;
        float own = 0;
        float allVillages = 0;
        float ownVillages = 0;
        int equals = 0;
        for (int i = 0; i < votes.length; i++) {
            Candidate other = candidates.get(i);
            float vote = i == self ? 0 : votes[i];
            float villageVote = other.site().kind() == Site.Kind.VILLAGE ? vote : 0;
            all += vote;
            allVillages += villageVote;
            own += other.township() == candidate.township() ? vote : 0;
            ownVillages += other.township() == candidate.township() ? villageVote : 0;
            features.raise(
                    EXACT_RIVAL,
                    i != self
                            && other.site().kind() == candidate.site().kind()
                            && other.isNamedExactly()
                            && candidate.liesWithin(other));
            equals += i != self && other.comparison().explainedWeight() >= explained - TIE ? 1 : 0;
        }
        features.setAmount(BEHIND_BEST, mostExplained - explained);
        features.setAmount(EQUAL_RIVALS, equals);
        features.setAmount(TOWNSHIP_VOTES, own);
        features.setAmount(OTHER_VILLAGE_VOTES, allVillages - ownVillages);
        features.set(TOWNSHIP_SHARE, (own + 0.1f) / (all + 0.2f));
        features.set(VILLAGE_SHARE, ownVillages / (allVillages + 0.2f));
    }
}
