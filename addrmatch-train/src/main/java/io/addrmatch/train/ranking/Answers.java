package io.addrmatch.train.ranking;

import io.addrmatch.core.matching.AddressMatcher;
import io.addrmatch.core.matching.Comparison;
import io.addrmatch.core.matching.EstateNames;
import io.addrmatch.core.matching.Feature;
import io.addrmatch.core.matching.Profile;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.query.Request;
import io.addrmatch.index.ranking.Candidate;
import io.addrmatch.index.ranking.Ranked;
import io.addrmatch.index.ranking.Shortlist;
import io.addrmatch.index.store.AnalysedTable;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Says which candidate is right for a generated query. That is not always the row that the query was made from. */
final class Answers {
    private Answers() {}

    /** Returns the position of the right candidate, or -1 if none is. */
    static int position(LabelledQuery known, Shortlist shortlist, AnalysedTable table) {
        if (!known.listed() && !known.hidden()) {
            return -1;
        }
        Profile truth = table.profile(known.place());
        List<Candidate> candidates = shortlist.candidates();
        if (known.hidden()) {
            // The finest row that is left above a hidden building or room stands for it.
            int above =
                    finest(candidates, candidate -> isAbove(candidate.profile().text(), truth));
            int duplicate =
                    above >= 0 ? above : finest(candidates, candidate -> isDuplicate(candidate, known.place(), table));
            return duplicate >= 0 ? duplicate : atItsAddress(truth, shortlist);
        }
        // The room that was added to the query may happen to be a row too.
        int below = finest(
                candidates,
                candidate -> isAbove(truth, candidate.profile().text())
                        && !candidate.comparison().has(Feature.LEVELS_MISSING)
                        && !candidate.comparison().has(Feature.LEVELS_DIFFER));
        int own = below >= 0
                ? below
                : candidates.stream().map(Candidate::place).toList().indexOf(known.place());
        return own >= 0 || truth.name().isEmpty() ? own : anyBranch(truth, shortlist, known.place());
    }

    /** Maps often list one place twice, with or without its 小区 or its road in brackets. */
    private static boolean isDuplicate(Candidate candidate, int place, AnalysedTable table) {
        Profile ours = table.profile(place);
        Profile theirs = candidate.profile().text();
        return table.hasPoints()
                && !ours.name().isEmpty()
                && plainName(ours) == plainName(theirs)
                && (ours.branch().isEmpty()
                        || theirs.branch().isEmpty()
                        || ours.branch().hash() == theirs.branch().hash())
                && !ours.isGate()
                && !theirs.isGate()
                && table.metres(candidate.place(), place) < Ranked.NEAR_METRES;
    }

    private static int plainName(Profile row) {
        Tokens bare = EstateNames.withoutPlainSuffix(row.name());
        return (bare.isEmpty() ? row.name() : bare).hash();
    }

    /** A query that gives a hidden place's address, and nothing of its name, means whatever else is there. */
    private static int atItsAddress(Profile truth, Shortlist shortlist) {
        Comparison own = compare(shortlist.request(), truth);
        boolean named =
                own.has(Feature.QUERY_HAS_NAME) || own.has(Feature.NAME_ONLY_WEIGHT) || own.has(Feature.NAME_WHOLE);
        return truth.name().isEmpty() || named || !own.has(Feature.HOUSE_NUMBER_AGREES)
                ? -1
                : finest(
                        shortlist.candidates(),
                        candidate -> candidate.profile().text().houseNumbers().stream()
                                        .anyMatch(truth.houseNumbers().get(0)::sameNumber)
                                && candidate.profile().text().sharesSiteWith(truth));
    }

    private static Comparison compare(Request request, Profile row) {
        return new AddressMatcher(request.text(), request.romanised()).compare(row);
    }

    /** A chain has more branches than a search returns. One that the query fits no worse than the true one stands for it. */
    private static int anyBranch(Profile truth, Shortlist shortlist, int seed) {
        List<Candidate> candidates = shortlist.candidates();
        float explained = compare(shortlist.request(), truth).explainedWeight();
        List<Integer> branches = IntStream.range(0, candidates.size())
                .filter(i -> candidates.get(i).profile().text().name().hash()
                                == truth.name().hash()
                        && candidates.get(i).comparison().explainedWeight() >= explained)
                .boxed()
                .toList();
        return branches.isEmpty() ? -1 : branches.get(seed % branches.size());
    }

    private static int finest(List<Candidate> candidates, Predicate<Candidate> fits) {
        return IntStream.range(0, candidates.size())
                .filter(i -> fits.test(candidates.get(i)))
                .boxed()
                .max(Comparator.comparingInt(
                        i -> candidates.get(i).profile().text().interior().levels()))
                .orElse(-1);
    }

    /** Returns whether one row is another with a building, a unit, a floor or a room less. */
    private static boolean isAbove(Profile upper, Profile lower) {
        int levels = upper.interior().levels();
        return levels < lower.interior().levels()
                && upper.interior().agreements(lower.interior()) == levels
                && upper.branch().isEmpty()
                && startsWith(lower.address(), upper.address())
                && startsWith(lower.name(), upper.name());
    }

    private static boolean startsWith(Tokens text, Tokens start) {
        return start.size() <= text.size()
                && text.hash(0, start.size()) == start.hash()
                && IntStream.range(start.size(), text.size()).allMatch(i -> text.role(i) == Role.INTERIOR);
    }
}
