package io.addrmatch.index.ranking;

import io.addrmatch.core.ranking.Ranker;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.region.Region;
import java.util.ArrayList;
import java.util.List;

/** A query's candidates, likeliest first. */
public record Ranking(Request request, List<Ranked> candidates, Region region) {

    /** Ranks by a network with an output for each probability of a {@link Ranked}, in that order. */
    public static Ranking of(Shortlist shortlist, Ranker ranker) {
        List<Candidate> candidates = shortlist.candidates();
        double[][] outputs = ranker.probabilities(shortlist.inputs(), new int[candidates.size()]);
        shortlist.request().building().ifPresent(building -> Descent.apply(building, shortlist, outputs));
        if (shortlist.request().query().bias() != null) {
            shiftTowardBias(shortlist, outputs);
        }
        List<Ranked> ranked = new ArrayList<>(outputs.length);
        for (int i = 0; i < outputs.length; i++) {
            ranked.add(new Ranked(
                    candidates.get(i),
                    shortlist.contexts().get(i),
                    outputs[i][0],
                    outputs[i][1],
                    Math.max(outputs[i][1], outputs[i][2])));
        }
        ranked.sort((a, b) -> Double.compare(b.same(), a.same()));
        return new Ranking(shortlist.request(), ranked, shortlist.region());
    }

    /** Returns the probability that one of the candidates is the place. */
    public double listed() {
        double sum = 0;
        for (Ranked ranked : candidates) {
            sum += ranked.same();
        }
        return sum;
    }

    /** A bias moves probability among the candidates. It does not make it likelier that the place is among them. */
    private static void shiftTowardBias(Shortlist shortlist, double[][] outputs) {
        double before = 0;
        double after = 0;
        for (int i = 0; i < outputs.length; i++) {
            before += outputs[i][0];
            outputs[i][0] *=
                    shortlist.request().proximity(shortlist.candidates().get(i).place());
            after += outputs[i][0];
        }
        for (double[] output : outputs) {
            output[0] = after == 0 ? 0 : output[0] * before / after;
        }
    }
}
