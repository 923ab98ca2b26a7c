package io.addrmatch.index.ranking;

import io.addrmatch.index.query.Request;
import java.util.List;

/** A query's candidates, with their evidence. */
public record Shortlist(Request request, List<Candidate> candidates) {

    public static Shortlist empty(Request request) {
        return new Shortlist(request, List.of());
    }
}
