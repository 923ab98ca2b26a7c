package io.addrmatch.core.matching;

import static io.addrmatch.core.matching.Feature.ADDRESS_COVERAGE;
import static io.addrmatch.core.matching.Feature.ADDRESS_FRAGMENTS;
import static io.addrmatch.core.matching.Feature.ADDRESS_LABEL_CONFLICT;
import static io.addrmatch.core.matching.Feature.ADDRESS_ONLY_WEIGHT;
import static io.addrmatch.core.matching.Feature.ADDRESS_REPLACED;
import static io.addrmatch.core.matching.Feature.ADDRESS_START;
import static io.addrmatch.core.matching.Feature.ADDRESS_WHOLE;
import static io.addrmatch.core.matching.Feature.EXPLAINED_WEIGHT;
import static io.addrmatch.core.matching.Feature.LAST_NAME_COVERAGE;
import static io.addrmatch.core.matching.Feature.LAST_NAME_START;
import static io.addrmatch.core.matching.Feature.NAME_ONLY_WEIGHT;
import static io.addrmatch.core.matching.Feature.QUERY_COVERAGE;
import static io.addrmatch.core.matching.Feature.QUERY_HAS_NAME;
import static io.addrmatch.core.matching.Feature.QUERY_IN_LETTERS;
import static io.addrmatch.core.matching.Feature.QUERY_WHOLE;
import static io.addrmatch.core.matching.Feature.SOUND_ALIKES;
import static io.addrmatch.core.matching.Feature.SOUND_ALIKE_IS_A_WORD;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_ASIDE;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_ESTATE;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_LANDMARK;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_NUMBERS;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_OFF_STREET;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_RUN;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_STREET;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_TAIL;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_TOWNSHIP;
import static io.addrmatch.core.matching.Feature.UNEXPLAINED_WEIGHT;

import io.addrmatch.core.ranking.FeatureVector;
import io.addrmatch.core.reading.Span;
import io.addrmatch.core.reading.SpanKind;
import io.addrmatch.core.text.Role;
import io.addrmatch.core.text.Tokens;
import org.jspecify.annotations.Nullable;

/** Measures how much of a query a place explains, and how much of the place's address the query has. */
final class TextFeatures {
    private TextFeatures() {}

    static void ofQuery(Alignments alignments, @Nullable Span[] spans, FeatureVector.Builder<Feature> features) {
        Tokens query = alignments.query;
        float nameOnly = 0;
        float addressOnly = 0;
        int letters = 0;
        for (int i = 0; i < query.size(); i++) {
            letters += query.isLetter(i) ? 1 : 0;
            if (alignments.explains(i) && alignments.isTelling(i)) {
                nameOnly += alignments.addressExplains(i) ? 0 : query.weight(i);
                addressOnly += alignments.nameExplains(i) ? 0 : query.weight(i);
            }
        }
        features.set(QUERY_IN_LETTERS, 2 * letters > query.size());
        features.setAmount(EXPLAINED_WEIGHT, alignments.explainedWeight);
        features.setAmount(NAME_ONLY_WEIGHT, nameOnly);
        features.setAmount(ADDRESS_ONLY_WEIGHT, addressOnly);
        ofUnexplained(alignments, spans, features);
    }

    private static void ofUnexplained(
            Alignments alignments, @Nullable Span[] spans, FeatureVector.Builder<Feature> features) {
        Tokens query = alignments.query;
        float plain = 0;
        float street = 0;
        float estate = 0;
        float landmark = 0;
        float aside = 0;
        float township = 0;
        float tail = 0;
        float run = 0;
        float longestRun = 0;
        int numbers = 0;
        for (int i = 0; i < query.size(); i++) {
            float weight = query.weight(i);
            Span span = spans[i];
            if (alignments.explains(i)) {
                run = 0;
                tail = query.role(i) == Role.PLAIN ? 0 : tail;
            } else if (query.role(i) == Role.PLAIN && span != null && isArea(span, query)) {
                township += weight;
            } else if (query.role(i) == Role.PLAIN) {
                plain += weight;
                tail += weight;
                street += alignments.isInStreet(i) ? weight : 0;
                estate += span != null && NameFeatures.isEstate(span) ? weight : 0;
                numbers += query.isLabel(i) ? 1 : 0;
                run += weight;
                longestRun = Math.max(longestRun, run);
            } else {
                landmark += query.role(i) == Role.LANDMARK ? weight : 0;
                aside += query.role(i) == Role.ASIDE ? weight : 0;
            }
        }
        float explained = alignments.explainedWeight;
        features.set(QUERY_COVERAGE, explained == 0 ? 0 : explained / (explained + plain));
        features.set(QUERY_WHOLE, plain == 0 && landmark == 0);
        features.setAmount(UNEXPLAINED_WEIGHT, plain);
        features.setAmount(UNEXPLAINED_RUN, longestRun);
        features.setAmount(UNEXPLAINED_NUMBERS, numbers);
        features.setAmount(UNEXPLAINED_LANDMARK, landmark);
        features.setAmount(UNEXPLAINED_STREET, street);
        features.setAmount(UNEXPLAINED_OFF_STREET, plain - street);
        features.setAmount(UNEXPLAINED_ESTATE, estate);
        features.setAmount(UNEXPLAINED_ASIDE, aside);
        features.setAmount(UNEXPLAINED_TOWNSHIP, township);
        features.setAmount(UNEXPLAINED_TAIL, tail);
    }

    /** Rows often lack these. A postcode that differs from the row's own is measured apart. */
    private static boolean isArea(Span span, Tokens query) {
        return span.kind() == SpanKind.DIVISION
                || (span.kind() == SpanKind.POSTCODE && span.length() == 1 && query.isDigits(span.from()));
    }

    static void ofLastName(Alignments alignments, Span name, FeatureVector.Builder<Feature> features) {
        float all = 0;
        float explained = 0;
        for (int i = name.from(); i < name.to(); i++) {
            all += alignments.query.weight(i);
            explained += alignments.explains(i) ? alignments.query.weight(i) : 0;
        }
        features.set(QUERY_HAS_NAME, true);
        features.set(LAST_NAME_COVERAGE, explained == 0 ? 0 : explained / all);
        features.set(LAST_NAME_START, alignments.explains(name.from()));
    }

    static void ofAddress(Alignments alignments, FeatureVector.Builder<Feature> features) {
        Coverage address = Coverage.of(alignments.address, alignments::isStray, true);
        features.set(ADDRESS_COVERAGE, address.share());
        features.set(ADDRESS_START, address.hasStart());
        features.set(ADDRESS_LABEL_CONFLICT, address.otherLabel());
        features.set(ADDRESS_WHOLE, address.missingTokens() == 0 && address.hasEnd());
        features.setAmount(ADDRESS_FRAGMENTS, Math.max(0, address.fragments() - 1));
        features.setAmount(ADDRESS_REPLACED, address.replacedInside() + address.replacedAtEdge() + address.inserted());
    }

    static void ofTypos(Alignments alignments, FeatureVector.Builder<Feature> features) {
        int typos = 0;
        float commonness = 0;
        for (int i = 0; i < alignments.query.size(); i++) {
            if (alignments.isTypo(i)) {
                typos++;
                commonness = Math.max(commonness, 1 - alignments.query.weight(i));
            }
        }
        features.setAmount(SOUND_ALIKES, typos);
        features.set(SOUND_ALIKE_IS_A_WORD, commonness);
    }
}
