package io.addrmatch.index.ranking;

import io.addrmatch.index.query.Request;
import java.util.List;

/** A query's candidates, likeliest first. */
public record Ranking(Request request, List<Ranked> candidates) {

    /** Returns the probability that one of the candidates is the place. */
    public double listed() {
        double sum = 0;
        for (Ranked ranked : candidates) {
            sum += ranked.same();
        }
        return sum;
    }
}
