package io.addrmatch.index.ranking;

import static io.addrmatch.index.ranking.Signal.ADDRESS_COVERAGE;
import static io.addrmatch.index.ranking.Signal.ADDRESS_FRAGMENTS;
import static io.addrmatch.index.ranking.Signal.ADDRESS_ONLY_WEIGHT;
import static io.addrmatch.index.ranking.Signal.ADDRESS_REPLACED;
import static io.addrmatch.index.ranking.Signal.ADDRESS_START;
import static io.addrmatch.index.ranking.Signal.ADDRESS_WHOLE;
import static io.addrmatch.index.ranking.Signal.BRANCH_CONTRADICTED;
import static io.addrmatch.index.ranking.Signal.BRANCH_COVERAGE;
import static io.addrmatch.index.ranking.Signal.BRANCH_MISSING;
import static io.addrmatch.index.ranking.Signal.EXPLAINED_WEIGHT;
import static io.addrmatch.index.ranking.Signal.HAS_NAME;
import static io.addrmatch.index.ranking.Signal.NAMESAKES;
import static io.addrmatch.index.ranking.Signal.NAME_ABBREVIATED;
import static io.addrmatch.index.ranking.Signal.NAME_CONTRADICTED;
import static io.addrmatch.index.ranking.Signal.NAME_COVERAGE;
import static io.addrmatch.index.ranking.Signal.NAME_END;
import static io.addrmatch.index.ranking.Signal.NAME_EXTENDED_AFTER;
import static io.addrmatch.index.ranking.Signal.NAME_EXTENDED_BEFORE;
import static io.addrmatch.index.ranking.Signal.NAME_FRAGMENTS;
import static io.addrmatch.index.ranking.Signal.NAME_INSERTION;
import static io.addrmatch.index.ranking.Signal.NAME_LITERAL;
import static io.addrmatch.index.ranking.Signal.NAME_MISSING_PEAK;
import static io.addrmatch.index.ranking.Signal.NAME_MISSING_WEIGHT;
import static io.addrmatch.index.ranking.Signal.NAME_NUMBER_CONFLICT;
import static io.addrmatch.index.ranking.Signal.NAME_NUMBER_MISSING;
import static io.addrmatch.index.ranking.Signal.NAME_ONLY_WEIGHT;
import static io.addrmatch.index.ranking.Signal.NAME_REPLACED_AT_EDGE;
import static io.addrmatch.index.ranking.Signal.NAME_REPLACED_INSIDE;
import static io.addrmatch.index.ranking.Signal.NAME_START;
import static io.addrmatch.index.ranking.Signal.NAME_WEIGHT;
import static io.addrmatch.index.ranking.Signal.NAME_WHOLE;
import static io.addrmatch.index.ranking.Signal.QUERY_COVERAGE;
import static io.addrmatch.index.ranking.Signal.QUERY_IN_LETTERS;
import static io.addrmatch.index.ranking.Signal.QUERY_ROMANISED;
import static io.addrmatch.index.ranking.Signal.QUERY_WHOLE;
import static io.addrmatch.index.ranking.Signal.SOUND_ALIKES;
import static io.addrmatch.index.ranking.Signal.SOUND_ALIKE_IS_A_WORD;
import static io.addrmatch.index.ranking.Signal.UNEXPLAINED_LANDMARK;
import static io.addrmatch.index.ranking.Signal.UNEXPLAINED_NUMBERS;
import static io.addrmatch.index.ranking.Signal.UNEXPLAINED_RUN;
import static io.addrmatch.index.ranking.Signal.UNEXPLAINED_STREET;
import static io.addrmatch.index.ranking.Signal.UNEXPLAINED_WEIGHT;

import io.addrmatch.core.text.Coverage;
import io.addrmatch.core.text.DoorSpan;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import io.addrmatch.index.query.Request;

/** Measures how much of a query a place explains, and how much of the place's texts the query has. */
final class TextEvidence {
    private TextEvidence() {}

    static void ofQuery(Request request, Comparison comparison, Candidate candidate) {
        Tokens query = comparison.query;
        float explained = 0;
        float nameOnly = 0;
        float addressOnly = 0;
        float unexplained = 0;
        float landmark = 0;
        float run = 0;
        float longestRun = 0;
        int numbers = 0;
        int letters = 0;
        for (int i = 0; i < query.size(); i++) {
            float weight = query.weight(i);
            Role role = query.role(i);
            letters += query.isLetter(i) ? 1 : 0;
            if (comparison.explains(i)) {
                candidate.explainedTokens |= i < Long.SIZE ? 1L << i : 0;
                run = 0;
                if (role != Role.DIVISION && role != Role.CONTACT) {
                    explained += weight;
                    nameOnly += comparison.addressExplains(i) ? 0 : weight;
                    addressOnly += comparison.nameExplains(i) ? 0 : weight;
                }
            } else if (role == Role.PLAIN) {
                unexplained += weight;
                numbers += query.isLabel(i) ? 1 : 0;
                run += weight;
                longestRun = Math.max(longestRun, run);
            } else if (role == Role.LANDMARK) {
                landmark += weight;
            }
        }
        candidate.explainedWeight = explained;
        candidate.set(QUERY_COVERAGE, explained == 0 ? 0 : explained / (explained + unexplained));
        candidate.set(QUERY_WHOLE, unexplained == 0 && landmark == 0);
        candidate.set(QUERY_IN_LETTERS, 2 * letters > query.size());
        candidate.setAmount(EXPLAINED_WEIGHT, explained);
        candidate.setAmount(NAME_ONLY_WEIGHT, nameOnly);
        candidate.setAmount(ADDRESS_ONLY_WEIGHT, addressOnly);
        candidate.setAmount(UNEXPLAINED_WEIGHT, unexplained);
        candidate.setAmount(UNEXPLAINED_RUN, longestRun);
        candidate.setAmount(UNEXPLAINED_NUMBERS, numbers);
        candidate.setAmount(UNEXPLAINED_LANDMARK, landmark);
        candidate.setAmount(UNEXPLAINED_STREET, unexplainedStreets(request, comparison));
        candidate.set(QUERY_ROMANISED, request.romanised());
        if (!request.romanised()) {
            ofSlips(comparison, candidate);
        }
    }

    static void ofName(Comparison comparison, Candidate candidate) {
        if (comparison.name.text().isEmpty()) {
            return;
        }
        Coverage name = Coverage.of(comparison.name, comparison::isStray, false);
        candidate.set(HAS_NAME, true);
        candidate.set(NAME_COVERAGE, name.share());
        candidate.set(NAME_MISSING_PEAK, name.missingPeak());
        candidate.set(NAME_WHOLE, name.isWhole());
        candidate.set(NAME_LITERAL, name.isWhole() && name.slips() == 0);
        candidate.set(NAME_START, name.hasStart());
        candidate.set(NAME_END, name.hasEnd());
        candidate.set(NAME_ABBREVIATED, comparison.abbreviated);
        candidate.setAmount(NAME_WEIGHT, name.found());
        candidate.setAmount(NAME_MISSING_WEIGHT, name.missing());
        candidate.setAmount(NAME_FRAGMENTS, Math.max(0, name.fragments() - 1));
        candidate.setAmount(NAME_REPLACED_INSIDE, name.replacedInside());
        candidate.setAmount(NAME_REPLACED_AT_EDGE, name.replacedAtEdge());
        candidate.setAmount(NAME_INSERTION, name.inserted());
        candidate.setAmount(NAME_EXTENDED_BEFORE, name.extendedBefore());
        candidate.setAmount(NAME_EXTENDED_AFTER, name.extendedAfter());
        candidate.setAmount(NAME_NUMBER_MISSING, name.missingLabels());
        candidate.set(NAME_NUMBER_CONFLICT, name.otherLabel());
        candidate.set(NAME_CONTRADICTED, Math.min(3, name.contradicted()));
        candidate.setAmount(NAMESAKES, Math.min(candidate.profile().namesakes(), 50));
        if (!comparison.branch.text().isEmpty()) {
            Coverage branch = Coverage.of(comparison.branch, comparison::isStray, false);
            candidate.set(BRANCH_COVERAGE, branch.share());
            candidate.set(BRANCH_MISSING, 1 - branch.share());
            candidate.set(BRANCH_CONTRADICTED, branch.contradicted() > 1 && branch.share() < 0.5f);
        }
    }

    static void ofAddress(Comparison comparison, Candidate candidate) {
        Coverage address = Coverage.of(comparison.address, comparison::isStray, true);
        candidate.set(ADDRESS_COVERAGE, address.share());
        candidate.set(ADDRESS_START, address.hasStart());
        candidate.set(ADDRESS_WHOLE, address.missingTokens() == 0 && address.hasEnd());
        candidate.setAmount(ADDRESS_FRAGMENTS, Math.max(0, address.fragments() - 1));
        candidate.setAmount(ADDRESS_REPLACED, address.replacedInside() + address.replacedAtEdge() + address.inserted());
    }

    private static void ofSlips(Comparison comparison, Candidate candidate) {
        int slips = 0;
        float commonness = 0;
        for (int i = 0; i < comparison.query.size(); i++) {
            if (comparison.isSlip(i)) {
                slips++;
                commonness = Math.max(commonness, 1 - comparison.query.weight(i));
            }
        }
        candidate.setAmount(SOUND_ALIKES, slips);
        candidate.set(SOUND_ALIKE_IS_A_WORD, commonness);
    }

    private static float unexplainedStreets(Request request, Comparison comparison) {
        float weight = 0;
        for (DoorSpan door : request.text().doors()) {
            for (int i = door.streetFrom(); i < door.streetTo(); i++) {
                weight += comparison.explains(i) || comparison.query.role(i) != Role.PLAIN
                        ? 0
                        : comparison.query.weight(i);
            }
        }
        return weight;
    }
}
